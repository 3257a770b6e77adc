import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { HelpLink } from "../controls/HelpLink.tsx";
import { Select } from "../controls/Select.tsx";
import { PaletteButton } from "../palette/PaletteButton.tsx";
import { ShareMenu } from "../sharing/ShareMenu.tsx";
import { selectTarget, showPane } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { formatRoute, viewIds, viewStart } from "../state/route.ts";
import { useDesk } from "../workspaces/context.ts";
import { OpenMenu } from "../workspaces/OpenMenu.tsx";
import { ExamplesMenu } from "./ExamplesMenu.tsx";
import icon from "./icon.svg";
import { ModeSelect } from "./ModeSelect.tsx";
import { manualAddress } from "./site.ts";
import { ThemeToggle } from "./ThemeToggle.tsx";
import { views } from "./views.ts";

export function Header(): ReactNode {
  return (
    <header className="header">
      <h1>
        <img src={icon} alt="" width={20} height={20} />
        <span>tdlens</span>
      </h1>
      <TargetSelect />
      <ModeSelect />
      <div className="header-links">
        <ViewLinks />
        <ExamplesMenu />
      </div>
      <PaletteButton />
      <OpenMenu />
      <ShareMenu />
      <HelpLink href={manualAddress} label="Manual" />
      <ThemeToggle />
    </header>
  );
}

function TargetSelect(): ReactNode {
  const store = useExplorerStore();
  const target = useExplorer((state) => state.route.target);
  const targets = useExplorer((state) => state.targets);
  const { descriptions, workspace } = useDesk().session;
  const options = useMemo(() => {
    const names = targets.includes(target) ? targets : [target, ...targets];
    const all = names.map((name) => ({ value: name, text: name }));
    if (!descriptions) return all;
    const isOwn = ({ value }: { value: string }): boolean => !!descriptions.mainFileOf(value);
    return [
      { group: workspace.name, options: all.filter(isOwn) },
      { group: "Bundled", options: all.filter((option) => !isOwn(option)) },
    ];
  }, [target, targets, descriptions, workspace]);
  return (
    <Select
      label="Target"
      value={target}
      options={options}
      onChange={(name) => selectTarget(store, name)}
    />
  );
}

function ViewLinks(): ReactNode {
  const store = useExplorerStore();
  const route = useExplorer((state) => state.route);
  const links = useRef<HTMLElement>(null);
  const position = viewIds.indexOf(route.view);
  useEffect(() => {
    // On a phone the links scroll. `scrollIntoView` would also move where Tab starts from.
    const link = links.current?.children[position];
    if (link instanceof HTMLElement) links.current?.scrollTo(link.offsetLeft - link.offsetWidth, 0);
  }, [position]);
  return (
    <nav ref={links} className="view-links" aria-label="Views">
      {viewIds.map((view) => (
        <a
          key={view}
          className="tab"
          href={formatRoute(view === route.view ? route : { ...route, ...viewStart, view })}
          aria-current={view === route.view ? "page" : undefined}
          onClick={() => showPane(store, "main")}
        >
          {views[view].title}
        </a>
      ))}
    </nav>
  );
}

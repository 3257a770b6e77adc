import { type ReactNode, useMemo } from "react";
import { HelpLink } from "../controls/HelpLink.tsx";
import { Select } from "../controls/Select.tsx";
import { useMediaQuery } from "../controls/use-media-query.ts";
import { PaletteButton } from "../palette/PaletteButton.tsx";
import { ShareMenu } from "../sharing/ShareMenu.tsx";
import { enterView, jumpTo, selectTarget } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { formatRoute, type Route, type ViewId, viewIds, viewStart } from "../state/route.ts";
import { useDesk } from "../workspaces/context.ts";
import { OpenMenu } from "../workspaces/OpenMenu.tsx";
import { ExamplesMenu } from "./ExamplesMenu.tsx";
import icon from "./icon.svg";
import { ModeSelect } from "./ModeSelect.tsx";
import { manualAddress } from "./site.ts";
import { ThemeToggle } from "./ThemeToggle.tsx";
import { views } from "./views.ts";

export function Header(): ReactNode {
  const isPhone = useMediaQuery("(max-width: 620px)");
  return (
    <header className="header">
      <h1>
        <img src={icon} alt="" width={20} height={20} />
        <span>tdlens</span>
      </h1>
      <TargetSelect />
      {!isPhone && <ModeSelect />}
      <div className="header-links">
        {isPhone ? <ViewSelect /> : <ViewLinks />}
        {isPhone && <ModeSelect />}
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

function routeToView(route: Route, view: ViewId): Route {
  return view === route.view ? route : { ...route, ...viewStart, view };
}

/** A phone has no room for all the links. */
function ViewSelect(): ReactNode {
  const store = useExplorerStore();
  const route = useExplorer((state) => state.route);
  return (
    <Select
      label="View"
      value={route.view}
      options={viewIds.map((view) => ({ value: view, text: views[view].title }))}
      onChange={(view) => {
        jumpTo(store, routeToView(route, view as ViewId));
        enterView(store, view as ViewId);
      }}
    />
  );
}

function ViewLinks(): ReactNode {
  const store = useExplorerStore();
  const route = useExplorer((state) => state.route);
  return (
    <nav className="view-links" aria-label="Views">
      {viewIds.map((view) => (
        <a
          key={view}
          className="tab"
          href={formatRoute(routeToView(route, view))}
          aria-current={view === route.view ? "page" : undefined}
          onClick={() => enterView(store, view)}
        >
          {views[view].title}
        </a>
      ))}
    </nav>
  );
}

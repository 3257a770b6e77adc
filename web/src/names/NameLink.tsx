import "./names.css";
import type { ReactNode } from "react";
import type { Name } from "../engine/replies.ts";
import { showPane } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { formatRoute, routeTo } from "../state/route.ts";
import { routeToName } from "./routes.ts";

interface NameLinkProps extends Pick<Name, "kind" | "name"> {
  /** Shown in place of the name. */
  children?: ReactNode;
  /** The description that has the name, if that may not be the open one. */
  target?: string;
}

/** Leads to the view that tells most about a name. */
export function NameLink({ children, target, ...name }: NameLinkProps): ReactNode {
  const store = useExplorerStore();
  const route = useExplorer((state) => state.route);
  const from = target && target !== route.target ? routeTo(target) : route;
  const href = formatRoute(routeToName(from, name));
  return (
    <a className="name-link" href={href} onClick={() => showPane(store, "main")}>
      {children ?? name.name}
    </a>
  );
}

import "./names.css";
import type { ReactNode } from "react";
import type { Name } from "../engine/replies.ts";
import { showPane } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { formatRoute } from "../state/route.ts";
import { routeToName } from "./routes.ts";

interface NameLinkProps extends Pick<Name, "kind" | "name"> {
  /** Shown in place of the name. */
  children?: ReactNode;
}

/** Leads to the view that tells most about a name. */
export function NameLink({ children, ...name }: NameLinkProps): ReactNode {
  const store = useExplorerStore();
  const href = useExplorer(({ route }) => formatRoute(routeToName(route, name)));
  return (
    <a className="name-link" href={href} onClick={() => showPane(store, "main")}>
      {children ?? name.name}
    </a>
  );
}

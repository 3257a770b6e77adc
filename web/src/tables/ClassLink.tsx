import type { ReactNode } from "react";
import { showPane } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { formatRoute } from "../state/route.ts";

/** Selects a class of this view. A synthesised one has no record to lead to. */
export function ClassLink({ name, tabIndex }: { name: string; tabIndex?: number }): ReactNode {
  const store = useExplorerStore();
  const href = useExplorer(({ route }) => formatRoute({ ...route, part: name }));
  return (
    <a
      className="name-link"
      href={href}
      tabIndex={tabIndex}
      onClick={() => showPane(store, "details")}
    >
      {name}
    </a>
  );
}

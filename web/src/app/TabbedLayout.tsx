import type { ReactNode } from "react";
import { Tabs } from "../controls/Tabs.tsx";
import { ProblemCount } from "../problems/ProblemCount.tsx";
import { showPane } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import type { View } from "./view.ts";
import { editorsPane, problemsPane } from "./views.ts";

/** One pane at a time, for a narrow screen. */
export function TabbedLayout({ view }: { view: View }): ReactNode {
  const store = useExplorerStore();
  const wanted = useExplorer((state) => state.pane);
  const panes = [view.sidebar, view.main, view.details, editorsPane, problemsPane].filter(
    (pane) => pane !== undefined,
  );
  return (
    <Tabs
      label="Panes"
      className="pane-tabs"
      selected={panes.some(({ id }) => id === wanted) ? wanted : view.main.id}
      onSelect={(id) => showPane(store, id)}
      tabs={panes.map(({ id, title, Content }) => ({
        id,
        title: (
          <>
            {title} {id === problemsPane.id && <ProblemCount />}
          </>
        ),
        content: <Content />,
      }))}
    />
  );
}

import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import { Tabs } from "../controls/Tabs.tsx";
import { ProblemCount } from "../problems/ProblemCount.tsx";
import { showPane } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import type { View } from "./view.ts";
import { editorsPane, problemsPane } from "./views.ts";

/** Without it, selecting something would seem to do nothing. */
function ToDetails({ question }: { question: string }): ReactNode {
  const store = useExplorerStore();
  const hasSelection = useExplorer(({ route }) =>
    Boolean(route.view === "patterns" ? route.node : route.part),
  );
  if (!hasSelection) return null;
  return (
    <button type="button" className="to-details" onClick={() => showPane(store, "details")}>
      {question} <Icon name="next" />
    </button>
  );
}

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
        content: (
          <>
            <Content />
            {id === view.main.id && view.details && <ToDetails question={view.details.question} />}
          </>
        ),
      }))}
    />
  );
}

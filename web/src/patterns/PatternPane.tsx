import "./patterns.css";
import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import { Message } from "../problems/Message.tsx";
import { hoverName, selectNode } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { currentForm } from "../state/selectors.ts";
import type { ExplorerState, Snapshot } from "../state/store.ts";
import { TreeCanvas } from "../trees/TreeCanvas.tsx";
import { PatternToolbar } from "./PatternToolbar.tsx";

/** Why the trees on show may not be what the user expects. */
function caveat(state: ExplorerState): string | undefined {
  const { detail, route } = state;
  if (state.patternMissing) return "This pattern is no longer defined. These are its last trees.";
  const error = detail?.diagnostics.find(({ severity }) => severity === "error");
  if (error) return error.remark.message;
  const form = currentForm(state);
  if (form?.modes.length === 0) return "This form exists in no hardware mode, so it never matches.";
  if (form && route.mode && !form.modes.includes(route.mode)) {
    return `This form does not exist in ${route.mode}, only in ${form.modes.join(", ")}.`;
  }
  return undefined;
}

function Placeholder({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { target, pattern } = useExplorer((state) => state.route);
  const isMissing = useExplorer((state) => state.patternMissing);
  if (isMissing)
    return <p className="centred muted">{`${target} has no pattern named ${pattern}.`}</p>;
  if (pattern) return null;
  return (
    <p className="centred muted">
      {snapshot.summary.patternCount === 0
        ? `${target} has no selection patterns.`
        : "Pick a pattern from the list."}
    </p>
  );
}

/** The selected pattern's trees. */
export function PatternPane({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const store = useExplorerStore();
  const detail = useExplorer((state) => state.detail);
  const form = useExplorer(currentForm);
  const mode = useExplorer((state) => state.route.mode);
  const nodeId = useExplorer((state) => state.nodeId);
  const hoveredName = useExplorer((state) => state.hoveredName);
  const isMissing = useExplorer((state) => state.patternMissing);
  const message = useExplorer(caveat);
  if (!detail) return <Placeholder snapshot={snapshot} />;

  const severity = detail.row.broken && !isMissing ? "error" : "warning";
  return (
    <>
      <PatternToolbar detail={detail} modes={snapshot.summary.modes} />
      {message && (
        <p className="banner" data-severity={severity}>
          <Icon name={severity} />
          <Message text={message} />
        </p>
      )}
      {form ? (
        <TreeCanvas
          key={detail.row.name}
          form={form}
          mode={mode}
          selectedId={nodeId}
          hoveredName={hoveredName}
          onSelect={(id) => selectNode(store, id)}
          onHoverName={(name) => hoverName(store, name)}
        />
      ) : (
        <p className="centred muted">This pattern has no form that can be drawn.</p>
      )}
    </>
  );
}

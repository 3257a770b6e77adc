import "./explain.css";
import type { ReactNode } from "react";
import { formatCount } from "../controls/format.ts";
import { selectStageTree } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { isProvisional } from "../state/files.ts";
import { currentStageTree } from "../state/selectors.ts";
import { waitingText } from "./waiting.ts";

/** Picks among the trees that the pattern has at the chosen stage. */
export function StageTrees(): ReactNode {
  const store = useExplorerStore();
  const stage = useExplorer((state) => state.stage);
  const current = useExplorer(currentStageTree);
  const isWaiting = useExplorer((state) => state.route.stage !== null && isProvisional(state));
  const isStale = useExplorer(
    ({ bookmark, detail, route }) =>
      !bookmark || stage?.detail !== detail || stage.kind !== route.stage,
  );
  if (isWaiting) return <p className="stage-trees muted">{waitingText}</p>;
  if (!stage || !current) return null;
  return (
    <ul
      key={`${stage.detail.row.name} ${stage.kind}`}
      className="stage-trees"
      aria-label="Trees of this stage"
      aria-busy={isStale}
    >
      {stage.trees.map((tree, index) => (
        <li key={index}>
          <button
            type="button"
            aria-pressed={tree === current}
            title={tree.dropped || undefined}
            onClick={() => selectStageTree(store, index)}
          >
            {tree.title}
            {tree.dropped && <span className="dropped"> dropped</span>}
          </button>
        </li>
      ))}
      {stage.omitted > 0 && <li className="muted">and {formatCount(stage.omitted)} more</li>}
    </ul>
  );
}

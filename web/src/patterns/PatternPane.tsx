import "./patterns.css";
import type { ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import { StageTrees } from "../explain/StageTrees.tsx";
import { Stepper } from "../explain/Stepper.tsx";
import { useTreeStep } from "../explain/use-tree-step.ts";
import { hoverName, selectNode } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { currentModes, currentTrees } from "../state/selectors.ts";
import type { Snapshot } from "../state/store.ts";
import { TreeCanvas } from "../trees/TreeCanvas.tsx";
import { Banners } from "./Banners.tsx";
import { PatternToolbar } from "./PatternToolbar.tsx";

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

function SelectedTrees(): ReactNode {
  const store = useExplorerStore();
  const trees = useExplorer(currentTrees);
  const modes = useExplorer(useShallow(currentModes));
  const step = useTreeStep(trees);
  const selectedId = useExplorer((state) => state.route.node);
  const litNode = useExplorer((state) => state.litNode);
  const hoveredName = useExplorer((state) => state.hoveredName);
  if (!trees) return <p className="centred muted">This pattern has no form that can be drawn.</p>;
  return (
    <TreeCanvas
      {...{ trees, modes, step, selectedId, litNode, hoveredName }}
      onSelect={(id) => selectNode(store, id)}
      onHoverName={(name) => hoverName(store, name)}
    />
  );
}

/** The selected pattern's trees. */
export function PatternPane({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const detail = useExplorer((state) => state.detail);
  const opened = useExplorer((state) => state.patternsOpened);
  if (!detail) return <Placeholder snapshot={snapshot} />;
  return (
    <>
      <PatternToolbar detail={detail} modes={snapshot.summary.modes} />
      <StageTrees />
      <Banners detail={detail} />
      <SelectedTrees key={opened} />
      <Stepper />
    </>
  );
}

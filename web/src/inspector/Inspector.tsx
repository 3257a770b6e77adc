import "./inspector.css";
import type { ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import { useExplorer } from "../state/context.ts";
import { currentForm, currentModes, currentNode } from "../state/selectors.ts";
import { Legend } from "./Legend.tsx";
import { NodeFacts } from "./NodeFacts.tsx";
import { PatternFacts } from "./PatternFacts.tsx";
import { Rivals } from "./Rivals.tsx";

export function Inspector(): ReactNode {
  const detail = useExplorer((state) => state.detail);
  const form = useExplorer(currentForm);
  const node = useExplorer(currentNode);
  const modes = useExplorer(useShallow(currentModes));
  const modeCount = useExplorer((state) => state.snapshot?.summary.modes.length ?? 0);
  return (
    <div className="inspector">
      {node && <NodeFacts node={node} modes={modes} />}
      {form && !node && <p className="empty hint">Select a node to see why it has its type.</p>}
      {detail && <PatternFacts detail={detail} form={form} modeCount={modeCount} />}
      {form && !detail?.row.broken && <Rivals />}
      <Legend />
    </div>
  );
}

import "./inspector.css";
import type { ReactNode } from "react";
import { useExplorer } from "../state/context.ts";
import { currentForm, currentNode } from "../state/selectors.ts";
import { shownModes } from "../types/type-rows.ts";
import { Legend } from "./Legend.tsx";
import { NodeFacts } from "./NodeFacts.tsx";
import { PatternFacts } from "./PatternFacts.tsx";

export function Inspector(): ReactNode {
  const detail = useExplorer((state) => state.detail);
  const form = useExplorer(currentForm);
  const node = useExplorer(currentNode);
  const mode = useExplorer((state) => state.route.mode);
  const modeCount = useExplorer((state) => state.snapshot?.summary.modes.length ?? 0);
  return (
    <div className="inspector">
      {form && node && <NodeFacts node={node} modes={shownModes(form, mode)} />}
      {detail && <PatternFacts detail={detail} form={form} modeCount={modeCount} />}
      <Legend />
    </div>
  );
}

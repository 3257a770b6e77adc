import "./explain.css";
import type { ReactNode } from "react";
import type { StageKind } from "../engine/replies.ts";
import { selectStage } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { stageKinds } from "../state/route.ts";

const looks: Record<StageKind | "final", { name: string; hint: string }> = {
  written: { name: "written", hint: "The dags as they were written" },
  inlined: { name: "inlined", hint: "With fragments inlined: one tree for each alternative" },
  inferred: { name: "inferred", hint: "With types inferred" },
  variants: { name: "variants", hint: "With operands commuted and reassociated" },
  perMode: { name: "per mode", hint: "One copy for each hardware mode" },
  final: { name: "final", hint: "Every form that can be selected" },
};

export function StageLinks(): ReactNode {
  const store = useExplorerStore();
  const current = useExplorer((state) => state.route.stage);
  return (
    <nav className="stages" aria-label="Stages">
      <ol>
        {[...stageKinds, null].map((stage) => (
          <li key={stage}>
            <button
              type="button"
              title={looks[stage ?? "final"].hint}
              aria-current={stage === current ? "step" : undefined}
              onClick={() => selectStage(store, stage)}
            >
              {looks[stage ?? "final"].name}
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}

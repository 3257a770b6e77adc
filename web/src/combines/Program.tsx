import { type ReactNode, useEffect, useRef } from "react";
import { scrollWithinPage } from "../controls/scroll-within-page.ts";
import type { CombineRule, ExplainedCombineStep } from "../engine/replies.ts";
import { Message } from "../problems/Message.tsx";
import { useExplorerStore } from "../state/context.ts";
import { idOf, isSameSpot, selectSpot, usePart } from "./selection.ts";
import { useLighting } from "./use-lighting.ts";

function StepText({ step, meaning }: ExplainedCombineStep): ReactNode {
  return (
    <>
      <code>
        <b>{step.opcode}</b>
        {step.arguments.map(({ name, value }, index) => (
          <span key={index} title={name}>
            , {value}
          </span>
        ))}
      </code>
      <Message text={meaning} />
      {step.code && <code className="rule-code">{step.code}</code>}
    </>
  );
}

function Step({ rule, step }: { rule: CombineRule; step: ExplainedCombineStep }): ReactNode {
  const store = useExplorerStore();
  const { spot: selected } = usePart();
  const spot = step.node === null ? null : { node: step.node, operand: step.operand };
  const lighting = useLighting(spot && idOf(spot));
  if (!spot) {
    return (
      <div className="program-step">
        <StepText {...step} />
      </div>
    );
  }
  // A whole pattern has its operands' steps too.
  const isCurrent = isSameSpot(selected, spot) || isSameSpot(selected, { ...spot, operand: null });
  return (
    <button
      type="button"
      className="program-step"
      aria-current={isCurrent || undefined}
      onClick={() => selectSpot(store, rule, spot)}
      {...lighting}
    >
      <StepText {...step} />
    </button>
  );
}

/** The match table's steps for the form on show. Each leads to the part that it comes from. */
export function Program({ rule, isStale }: { rule: CombineRule; isStale: boolean }): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const { spot } = usePart();
  const selectedId = spot && idOf(spot);
  useEffect(() => {
    if (selectedId === null || list.current?.contains(document.activeElement)) return;
    scrollWithinPage(list.current?.querySelector("[aria-current]"));
  }, [selectedId]);

  if (rule.program.length === 0) return <p className="empty">A broken rule has no program.</p>;
  return (
    <ol ref={list} className="program" aria-label="Program" aria-busy={isStale}>
      {rule.program.map((step, index) => (
        <li key={index}>
          <Step rule={rule} step={step} />
        </li>
      ))}
    </ol>
  );
}

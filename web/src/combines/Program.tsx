import { type ReactNode, useEffect, useRef } from "react";
import type { CombineRule, ExplainedCombineStep } from "../engine/replies.ts";
import { Message } from "../problems/Message.tsx";
import { lightNode } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { idOf, isSameSpot, selectSpot, usePart } from "./selection.ts";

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
  if (step.node === null) {
    return (
      <div className="program-step">
        <StepText {...step} />
      </div>
    );
  }
  const spot = { node: step.node, operand: step.operand };
  const light = (): void => lightNode(store, idOf(spot));
  const dim = (): void => lightNode(store, null);
  // A whole pattern has its operands' steps too.
  const isCurrent = isSameSpot(selected, spot) || isSameSpot(selected, { ...spot, operand: null });
  return (
    <button
      type="button"
      className="program-step"
      aria-current={isCurrent || undefined}
      onClick={() => selectSpot(store, rule, spot)}
      {...{ onPointerEnter: light, onPointerLeave: dim, onFocus: light, onBlur: dim }}
    >
      <StepText {...step} />
    </button>
  );
}

/** The match table's steps for the form on show. Each leads to the part that it comes from. */
export function Program({ rule, isStale }: { rule: CombineRule; isStale: boolean }): ReactNode {
  const store = useExplorerStore();
  const list = useRef<HTMLOListElement>(null);
  const { spot } = usePart();
  const selectedId = spot && idOf(spot);
  useEffect(() => {
    if (selectedId === null || list.current?.contains(document.activeElement)) return;
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [selectedId]);
  // A step can go from under the pointer without the pointer leaving it.
  useEffect(() => () => lightNode(store, null), [store]);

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

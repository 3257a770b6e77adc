import "./explain.css";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent } from "react";
import { plural } from "../controls/format.ts";
import { IconButton } from "../controls/IconButton.tsx";
import type { Replay } from "../engine/replies.ts";
import { Message } from "../problems/Message.tsx";
import { selectStep } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { currentReplay, currentStep } from "../state/selectors.ts";
import { Citations } from "./Citations.tsx";
import { obstacle } from "./waiting.ts";

const keySteps: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

function StepText({ replay, count }: { replay: Replay; count: number | null }): ReactNode {
  if (count === null)
    return <p className="muted">Step through to see how these types came about.</p>;
  const step = replay.steps[count - 1];
  if (!step) return <p>Every result starts out as any legal type.</p>;
  return (
    <>
      <p>
        {replay.conflict === count - 1 && <span className="tag tag-error">conflict</span>}{" "}
        <Message text={step.text} />
      </p>
      <Citations citations={step.citations.slice(0, 1)} />
    </>
  );
}

/** Replays the inference of the trees above it. Its height is fixed, so that they stay still. */
export function Stepper(): ReactNode {
  const store = useExplorerStore();
  const replay = useExplorer(currentReplay);
  const count = useExplorer(currentStep);
  const isStepping = useExplorer((state) => state.route.step !== null);
  const excuse = useExplorer(obstacle);
  const total = replay?.steps.length ?? 0;
  const position = count ?? total;
  const label = count === null ? plural(total, "step") : `Step ${count} of ${total}`;

  function move(by: number): void {
    // From the outcome, the way forward is from the start.
    const next = count === null && by === 1 ? 0 : position + by;
    if (replay) selectStep(store, Math.max(0, Math.min(next, total)));
  }
  function onKeyDown(event: KeyboardEvent | globalThis.KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const by = keySteps[event.key];
    if (by) move(by);
    else if (event.key === "Escape") selectStep(store, null);
    else return;
    event.preventDefault();
  }
  const onStrayKey = useEffectEvent((event: globalThis.KeyboardEvent) => {
    if (event.target === document.body) onKeyDown(event);
  });
  useEffect(() => {
    window.addEventListener("keydown", onStrayKey);
    return () => window.removeEventListener("keydown", onStrayKey);
  }, []);

  const isAtStart = !replay || position === 0;
  const isAtEnd = !replay || count === total;
  return (
    <section className="stepper" aria-label="Inference" onKeyDown={onKeyDown}>
      <div className="stepper-controls">
        <IconButton
          icon="first"
          label="First step"
          isIdle={isAtStart}
          onClick={() => move(-total)}
        />
        <IconButton
          icon="previous"
          label="Previous step"
          isIdle={isAtStart}
          onClick={() => move(-1)}
        />
        <IconButton icon="next" label="Next step" isIdle={isAtEnd} onClick={() => move(1)} />
        <IconButton
          icon="last"
          label="Last step"
          isIdle={isAtEnd}
          onClick={() => move(Number.POSITIVE_INFINITY)}
        />
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={label}
          aria-disabled={!replay}
          max={total}
          value={position}
          onChange={(event) => selectStep(store, event.target.valueAsNumber)}
        />
        <span className="step-count">{replay && label}</span>
        <IconButton
          icon="close"
          label="Stop stepping"
          isIdle={!isStepping}
          onClick={() => selectStep(store, null)}
        />
      </div>
      <div className="step-text" aria-live="polite">
        {replay ? <StepText replay={replay} count={count} /> : <p className="muted">{excuse}</p>}
      </div>
    </section>
  );
}

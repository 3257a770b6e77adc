import "./loading.css";
import type { ReactNode } from "react";
import type { Failure } from "../engine/engine.ts";
import { retry } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";

const advice: Record<Failure["stage"], string> = {
  download: "Check the connection and try again. If tdlens has been updated, reload the page.",
  core: "Your edits are kept. If one of them is the cause, change it before you try again.",
};

export function FailureNotice({ failure }: { failure: Failure }): ReactNode {
  const store = useExplorerStore();
  const target = useExplorer((state) => state.route.target);
  return (
    <div className="centred" role="alert">
      <div className="load-card">
        <h2>
          {failure.stage === "download"
            ? `Could not load ${target}`
            : `tdlens crashed while working on ${target}`}
        </h2>
        <p className="failure-message">{failure.message}</p>
        <p className="muted">{advice[failure.stage]}</p>
        <button type="button" className="button primary" onClick={() => retry(store)}>
          Try again
        </button>
      </div>
    </div>
  );
}

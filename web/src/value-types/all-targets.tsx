// The legal types of every bundled target, which scripts/steps/type-summary.js writes.
import { type ComponentType, type ReactNode, useState } from "react";
import { packsUrl } from "../app/site.ts";
import type { TargetTypes } from "../engine/replies.ts";
import { useReply } from "../state/use-reply.ts";

let fetched: TargetTypes[] | undefined;

async function fetchAllTargets(): Promise<TargetTypes[] | Error> {
  if (fetched) return fetched;
  try {
    const response = await fetch(new URL("types.json", packsUrl));
    if (!response.ok) return new Error(`the server answered ${response.status}`);
    const targets: TargetTypes[] = await response.json();
    fetched = targets;
    return targets;
  } catch (cause) {
    return cause instanceof Error ? cause : new Error(String(cause));
  }
}

/** Fetches the summary for a page that needs it. Such a page does not wait for the open target. */
export function whenSummarised(Content: ComponentType<{ targets: TargetTypes[] }>): ComponentType {
  function Attempt({ onRetry }: { onRetry: () => void }): ReactNode {
    const targets = useReply(fetchAllTargets) ?? fetched;
    if (!targets) return <p className="empty if-slow">Fetching the types of all targets…</p>;
    if (!(targets instanceof Error)) return <Content targets={targets} />;
    return (
      <p className="empty" role="alert">
        The types of all targets could not be fetched: {targets.message}.{" "}
        <button type="button" className="button" onClick={onRetry}>
          Try again
        </button>
      </p>
    );
  }
  return function WhenSummarised(): ReactNode {
    const [attempt, setAttempt] = useState(0);
    return <Attempt key={attempt} onRetry={() => setAttempt(attempt + 1)} />;
  };
}

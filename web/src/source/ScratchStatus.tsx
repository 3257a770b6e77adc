import type { ReactNode } from "react";
import { plural } from "../controls/format.ts";
import { useExplorer } from "../state/context.ts";
import type { ExplorerState } from "../state/store.ts";

function status({ snapshot, scratchText, route }: ExplorerState): string {
  if (!snapshot) return `Waiting for ${route.target}`;
  if (snapshot.scratchText !== scratchText) return "Checking…";
  return `${plural(snapshot.scratch?.patterns.length ?? 0, "pattern")}, read after ${route.target}`;
}

export function ScratchStatus(): ReactNode {
  const isSaved = useExplorer((state) => state.scratchSaved);
  return (
    <>
      {!isSaved && (
        <span
          className="tag tag-error"
          role="alert"
          title="The browser's storage is denied or full"
        >
          Not saved: copy it before you leave
        </span>
      )}
      <span className="muted ellipsis">{useExplorer(status)}</span>
    </>
  );
}

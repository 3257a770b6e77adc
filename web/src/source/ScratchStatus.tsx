import type { ReactNode } from "react";
import { plural } from "../controls/format.ts";
import { useExplorer } from "../state/context.ts";
import { hasUnreadEdit } from "../state/files.ts";
import type { ExplorerState } from "../state/store.ts";
import { scratchFile } from "../text/places.ts";

function status({ snapshot, route }: ExplorerState): string {
  if (!snapshot) return `Waiting for ${route.target}`;
  return `${plural(snapshot.scratchPatterns.length, "pattern")}, read after ${route.target}`;
}

export function ScratchStatus(): ReactNode {
  const isChecking = useExplorer((state) => hasUnreadEdit(state, scratchFile));
  return (
    <>
      {isChecking && <span className="muted if-slow">Checking…</span>}
      <span className="muted ellipsis">{useExplorer(status)}</span>
    </>
  );
}

import type { ReactNode } from "react";
import { plural } from "../controls/format.ts";
import { useExplorer } from "../state/context.ts";
import { isProvisional } from "../state/files.ts";
import type { ExplorerState } from "../state/store.ts";
import { useDesk, useDeskState } from "../workspaces/context.ts";
import { bundledId } from "../workspaces/workspace.ts";
import { phaseTitles } from "./LoadingSteps.tsx";

function status({ route, snapshot, failure }: ExplorerState): string {
  if (failure) return `${route.target} is not loaded`;
  if (!snapshot) return `Loading ${route.target}…`;
  const { target, patternCount, recordCount } = snapshot.summary;
  const records = plural(recordCount, "record");
  if (!target) return `${route.target}: ${records}, no target`;
  return `${route.target}: ${plural(patternCount, "pattern")}, ${records}`;
}

function settling(state: ExplorerState): string {
  const phase = state.progress ? `: ${phaseTitles[state.progress.phase].toLowerCase()}` : "";
  return isProvisional(state) ? `Catching up with your edit${phase}…` : "";
}

export function StatusBar(): ReactNode {
  const { workspace } = useDesk().session;
  const isOpening = useDeskState((state) => state.isOpening);
  return (
    <footer className="status-bar">
      <span role="status" className="ellipsis">
        {useExplorer(status)}
      </span>
      <span className="ellipsis settling">{useExplorer(settling)}</span>
      {isOpening && <span className="if-slow">Opening…</span>}
      {workspace.id !== bundledId && <span className="ellipsis">Workspace: {workspace.name}</span>}
      <a href="packs/LICENSE.TXT" target="_blank" rel="noreferrer">
        LLVM’s licence
      </a>
    </footer>
  );
}

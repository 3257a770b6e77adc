import type { ReactNode } from "react";
import { plural } from "../controls/format.ts";
import { useExplorer } from "../state/context.ts";
import type { ExplorerState } from "../state/store.ts";

function status({ route, snapshot, failure }: ExplorerState): string {
  if (failure) return `${route.target} is not loaded`;
  if (!snapshot) return `Loading ${route.target}…`;
  const { patternCount, recordCount } = snapshot.summary;
  return `${route.target}: ${plural(patternCount, "pattern")}, ${plural(recordCount, "record")}`;
}

export function StatusBar(): ReactNode {
  return (
    <footer className="status-bar">
      <span role="status" className="ellipsis">
        {useExplorer(status)}
      </span>
      <a href="packs/LICENSE.TXT" target="_blank" rel="noreferrer">
        LLVM’s licence
      </a>
    </footer>
  );
}

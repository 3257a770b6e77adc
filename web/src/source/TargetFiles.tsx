import type { ReactNode } from "react";
import { onDemand } from "../controls/on-demand.tsx";
import { useExplorer } from "../state/context.ts";
import { isEdited } from "../state/files.ts";
import { FileEditor } from "./FileEditor.tsx";
import { FileTree } from "./FileTree.tsx";

const DiffView = onDemand(async () => (await import("./DiffView.tsx")).DiffView);

export function TargetFiles({ file }: { file: string }): ReactNode {
  const showsTree = useExplorer((state) => state.showsFileTree);
  const showsDiff = useExplorer((state) => state.showsDiff && isEdited(state, file));
  return (
    <div className="target-files">
      {showsTree && <FileTree current={file} />}
      <div className="pane">
        <div className="pane" inert={showsDiff}>
          <FileEditor file={file} />
        </div>
        {showsDiff && (
          <div className="pane diff-view">
            <DiffView file={file} />
          </div>
        )}
      </div>
    </div>
  );
}

import "./source.css";
import { type ReactNode, useDeferredValue } from "react";
import { Tabs } from "../controls/Tabs.tsx";
import { showEditor } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { editedFiles } from "../state/files.ts";
import { scratchFile } from "../text/places.ts";
import { FileEditor } from "./FileEditor.tsx";
import { FileSelect } from "./FileSelect.tsx";
import { InstanceSelect } from "./InstanceSelect.tsx";
import { ScratchStatus } from "./ScratchStatus.tsx";
import { TargetFiles } from "./TargetFiles.tsx";

export function Editors(): ReactNode {
  const store = useExplorerStore();
  const tab = useExplorer((state) => state.editorTab);
  const wanted = useExplorer((state) => state.sourceFile);
  // Opening a large file is a task of its own, after the trees have been drawn.
  const file = useDeferredValue(wanted);
  const editedCount = useExplorer((state) => editedFiles(state).length);
  return (
    <Tabs
      label="Editors"
      selected={tab}
      onSelect={(id) => showEditor(store, id)}
      tabs={[
        {
          id: "source",
          title: (
            <>
              Target files
              {editedCount > 0 && <span className="tag tag-warning">{editedCount} edited</span>}
            </>
          ),
          content: file && (
            <div className="pane" aria-busy={file !== wanted}>
              <TargetFiles file={file} />
            </div>
          ),
        },
        { id: "scratch", title: "Scratch", content: <FileEditor file={scratchFile} /> },
      ]}
      tools={
        <div className="tools editor-tools">
          <InstanceSelect />
          {tab === "scratch" ? <ScratchStatus /> : file && <FileSelect current={file} />}
        </div>
      }
    />
  );
}

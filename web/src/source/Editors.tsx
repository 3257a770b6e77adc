import "./source.css";
import type { ReactNode } from "react";
import { Tabs } from "../controls/Tabs.tsx";
import { showEditor } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { FileSelect } from "./FileSelect.tsx";
import { InstanceSelect } from "./InstanceSelect.tsx";
import { ScratchFile } from "./ScratchFile.tsx";
import { ScratchStatus } from "./ScratchStatus.tsx";
import { SourceFile } from "./SourceFile.tsx";

export function Editors(): ReactNode {
  const store = useExplorerStore();
  const tab = useExplorer((state) => state.editorTab);
  const ask = useExplorer((state) => state.snapshot?.ask);
  const file = useExplorer((state) => state.sourceFile);
  return (
    <Tabs
      label="Editors"
      selected={tab}
      onSelect={(id) => showEditor(store, id)}
      tabs={[
        {
          id: "source",
          title: "Target files",
          content: ask && file && <SourceFile ask={ask} file={file} />,
        },
        { id: "scratch", title: "Scratch", content: <ScratchFile /> },
      ]}
      tools={
        <div className="tools editor-tools">
          <InstanceSelect />
          {tab === "source" ? <FileSelect /> : <ScratchStatus />}
        </div>
      }
    />
  );
}

import type { ReactNode } from "react";
import { CodeView } from "../editor/CodeView.tsx";
import { editScratch } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { scratchFile } from "../state/selectors.ts";
import { useLinkedEditor } from "./use-linked-editor.ts";

const placeholder = `Write TableGen here. It is read after the target, so every name in the target is in scope.
def : Pat<(source dag), (result dag)>;`;

/** It needs no worker, so it stays editable during a load and after a crash. */
export function ScratchFile(): ReactNode {
  const store = useExplorerStore();
  const text = useExplorer((state) => state.scratchText);
  const linked = useLinkedEditor(useExplorer(scratchFile));
  return (
    <CodeView
      label="Scratch file"
      text={text}
      placeholder={placeholder}
      wrapped
      onEdit={(edited) => editScratch(store, edited)}
      {...linked}
    />
  );
}

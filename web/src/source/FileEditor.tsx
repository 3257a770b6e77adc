import type { ReactNode } from "react";
import { useStore } from "zustand";
import { CodeView } from "../editor/CodeView.tsx";
import { useExplorerStore } from "../state/context.ts";
import { editFile } from "../state/edits.ts";
import { currentDoc } from "../state/files.ts";
import { scratchFile } from "../text/places.ts";
import { useLinkedEditor } from "./use-linked-editor.ts";

const scratchLook = {
  label: "Scratch file",
  wrapped: true,
  placeholder: `Write TableGen here. It is read after the target, so every name in the target is in scope.
def : Pat<(source dag), (result dag)>;`,
};

interface FileEditorProps {
  file: string;
  /** For an editor that stands alone. Its lines wrap. */
  label?: string;
}

/** It needs no worker, so a file stays editable during a load and after a crash. */
export function FileEditor({ file, label }: FileEditorProps): ReactNode {
  const store = useExplorerStore();
  // Straight from the store, since a text that lagged would undo the last key.
  const doc = useStore(store, (state) => currentDoc(state, file));
  const firstDoc = useStore(store, (state) => state.texts.get(file)?.first?.doc);
  const linked = useLinkedEditor(file);
  if (!doc) return <p className="empty">{file} has no text to show.</p>;
  return (
    <CodeView
      {...(file === scratchFile ? scratchLook : { label: "Source file" })}
      {...(label && { label, wrapped: true })}
      {...{ file, doc, firstDoc }}
      {...linked}
      onEdit={(changes) => editFile(store, file, changes)}
    />
  );
}

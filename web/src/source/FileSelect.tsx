import { type ReactNode, useMemo } from "react";
import { useShallow } from "zustand/shallow";
import { IconButton } from "../controls/IconButton.tsx";
import { Select } from "../controls/Select.tsx";
import { openSourceFile, showDiff, showFileTree } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { editedFiles } from "../state/files.ts";
import { revertFile } from "../state/originals.ts";
import { baseName, scratchFile } from "../text/places.ts";

export function FileSelect({ current }: { current: string }): ReactNode {
  const store = useExplorerStore();
  const read = useExplorer(useShallow((state) => state.snapshot?.summary.files));
  const edited = useExplorer(useShallow(editedFiles));
  const showsDiff = useExplorer((state) => state.showsDiff);
  const showsTree = useExplorer((state) => state.showsFileTree);
  // Edited files come first, and are there even if an edit stopped the target from reading them.
  const options = useMemo(() => {
    const others = [...new Set([current, ...(read ?? [])])]
      .filter((file) => file !== scratchFile && !edited.includes(file))
      .map((file) => ({ value: file, text: baseName(file) }))
      .sort((a, b) => a.text.localeCompare(b.text));
    return [...edited.map((file) => ({ value: file, text: `● ${baseName(file)}` })), ...others];
  }, [current, read, edited]);
  return (
    <>
      {edited.includes(current) && (
        <>
          <button
            type="button"
            className="button"
            aria-pressed={showsDiff}
            onClick={() => showDiff(store, !showsDiff)}
          >
            Diff
          </button>
          <button
            type="button"
            className="button"
            title="Go back to the original text. The editor can undo this"
            onClick={() => revertFile(store, current)}
          >
            Revert
          </button>
        </>
      )}
      <Select
        label="File"
        value={current}
        options={options}
        onChange={(file) => openSourceFile(store, file)}
      />
      <IconButton
        icon="tree"
        label="Folders"
        isPressed={showsTree}
        onClick={() => showFileTree(store, !showsTree)}
      />
    </>
  );
}

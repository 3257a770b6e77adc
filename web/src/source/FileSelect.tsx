import { type ReactNode, useMemo } from "react";
import { useShallow } from "zustand/shallow";
import { Select } from "../controls/Select.tsx";
import { openSourceFile } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { revertFile } from "../state/edits.ts";
import { editedFiles } from "../state/files.ts";
import { baseName, scratchFile } from "../text/places.ts";

export function FileSelect({ current }: { current: string }): ReactNode {
  const store = useExplorerStore();
  const read = useExplorer(useShallow((state) => state.snapshot?.summary.files));
  const edited = useExplorer(useShallow(editedFiles));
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
        <button
          type="button"
          className="button"
          title="Go back to the bundled text. The editor can undo this"
          onClick={() => revertFile(store, current)}
        >
          Revert
        </button>
      )}
      <Select
        label="File"
        value={current}
        options={options}
        onChange={(file) => openSourceFile(store, file)}
      />
    </>
  );
}

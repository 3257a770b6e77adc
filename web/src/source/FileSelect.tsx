import type { ReactNode } from "react";
import { Select } from "../controls/Select.tsx";
import { openSourceFile } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { baseName } from "../state/places.ts";
import { scratchFile } from "../state/selectors.ts";

export function FileSelect(): ReactNode {
  const store = useExplorerStore();
  const files = useExplorer((state) => state.snapshot?.summary.files);
  const current = useExplorer((state) => state.sourceFile);
  const scratch = useExplorer(scratchFile);
  if (!files || !current) return null;
  const options = [...new Set(files)]
    .filter((file) => file !== scratch)
    .map((file) => ({ value: file, text: baseName(file) }))
    .sort((a, b) => a.text.localeCompare(b.text));
  return (
    <Select
      label="File"
      value={current}
      options={options}
      onChange={(file) => openSourceFile(store, file)}
    />
  );
}

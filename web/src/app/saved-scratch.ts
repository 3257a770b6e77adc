import { editScratch } from "../state/actions.ts";
import type { ExplorerStore } from "../state/store.ts";
import { readStored, writeStored } from "./storage.ts";

const key = "tdlens.scratch.v1";

export function savedScratch(): string {
  return readStored(key) ?? "";
}

export function keepScratchSaved(store: ExplorerStore): void {
  let isFromOtherTab = false;
  store.subscribe(
    ({ scratchText }) => scratchText,
    (text) => {
      if (!isFromOtherTab) store.setState({ scratchSaved: writeStored(key, text) });
    },
  );
  // Tabs share the one text. A tab that fell behind would overwrite newer work at its next edit.
  window.addEventListener("storage", (event) => {
    if (event.key !== key || event.newValue === null) return;
    isFromOtherTab = true;
    editScratch(store, event.newValue);
    isFromOtherTab = false;
  });
}

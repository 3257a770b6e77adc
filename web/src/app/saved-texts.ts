import { replaceText, revertFile } from "../state/edits.ts";
import { currentDoc, isEdited } from "../state/files.ts";
import type { ExplorerStore } from "../state/store.ts";
import { scratchFile } from "../text/places.ts";
import { docOf, firstRevision, type Texts } from "../text/revision.ts";
import { readStored, storedKeys, writeStored } from "./storage.ts";

const scratchKey = "tdlens.scratch.v1";
const filePrefix = "tdlens.file.v1:";

function keyOf(file: string): string {
  return file === scratchFile ? scratchKey : filePrefix + file;
}

function fileOf(key: string | null): string | null {
  if (key === scratchKey) return scratchFile;
  return key?.startsWith(filePrefix) ? key.slice(filePrefix.length) : null;
}

export function savedTexts(): Texts {
  return new Map(
    storedKeys().flatMap((key) => {
      const file = fileOf(key);
      const text = file && readStored(key);
      return file && text !== null ? [[file, firstRevision(docOf(text))]] : [];
    }),
  );
}

export function keepTextsSaved(store: ExplorerStore): void {
  let isFromOtherTab = false;
  function save(file: string): void {
    const state = store.getState();
    const text = isEdited(state, file) ? String(currentDoc(state, file)) : null;
    const others = state.unsavedFiles.filter((other) => other !== file);
    store.setState({ unsavedFiles: writeStored(keyOf(file), text) ? others : [...others, file] });
  }
  store.subscribe(
    ({ texts }) => texts,
    (texts, before) => {
      if (isFromOtherTab) return;
      for (const [file, revision] of texts) if (revision !== before.get(file)) save(file);
    },
  );

  // Tabs share the texts. A tab that fell behind would overwrite newer work at its next edit.
  window.addEventListener("storage", ({ key, newValue }) => {
    const file = fileOf(key);
    if (!file) return;
    const { texts, bundledFiles } = store.getState();
    isFromOtherTab = true;
    if (file !== scratchFile && !bundledFiles?.has(file)) {
      // It belongs to another target, so no place here refers to it.
      const next = new Map(texts);
      if (newValue === null) next.delete(file);
      else next.set(file, firstRevision(docOf(newValue)));
      store.setState({ texts: next });
    } else if (newValue === null) revertFile(store, file);
    else replaceText(store, file, newValue);
    isFromOtherTab = false;
  });

  window.addEventListener("beforeunload", (event) => {
    if (store.getState().unsavedFiles.length > 0) event.preventDefault();
  });
}

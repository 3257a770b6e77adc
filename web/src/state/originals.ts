// The actions for text that changes outside the editor: on disk, or in another tab.
import type { Text } from "@codemirror/state";
import { changesTo } from "../text/diff.ts";
import { merge } from "../text/merge.ts";
import { docOfBytes, firstRevision, type Revision, revise } from "../text/revision.ts";
import { bundledDoc, currentDoc, latestRevision } from "./files.ts";
import type { ExplorerStore } from "./store.ts";

function rebased(latest: Revision | null, doc: Text, base: Text): Revision {
  return latest
    ? { ...revise(latest, changesTo(doc, latest.doc)), base }
    : firstRevision(doc, base);
}

/** Gives a file a text, as an edit of `base`. */
export function setText(store: ExplorerStore, file: string, doc: Text, base: Text): void {
  const state = store.getState();
  const original = bundledDoc(state, file);
  const others = state.clashes.filter((other) => other !== file);
  store.setState({
    texts: new Map(state.texts).set(file, rebased(latestRevision(state, file), doc, base)),
    lastEdited: file,
    clashes: original && !base.eq(original) && !doc.eq(original) ? [...others, file] : others,
  });
}

export function revertFile(store: ExplorerStore, file: string): void {
  const state = store.getState();
  const original = bundledDoc(state, file) ?? state.texts.get(file)?.base;
  if (original) setText(store, file, original, original);
}

/** Settles a clash in favour of the page's text. */
export function keepEdit(store: ExplorerStore, file: string): void {
  const state = store.getState();
  const [doc, original] = [currentDoc(state, file), bundledDoc(state, file)];
  if (doc && original) setText(store, file, doc, original);
}

/**
 * Takes the target's files as they now are. A change to one joins the edits made to it here, unless
 * both touch the same lines. Then the text stays as it is, and the file is among the `clashes`.
 */
export function adoptOriginals(store: ExplorerStore, files: ReadonlyMap<string, Uint8Array>): void {
  const state = store.getState();
  const clashes = new Set(state.clashes.filter((file) => files.has(file)));
  // Places in a file that has been read must be followed through the change.
  const followed = new Set([...state.texts.keys(), ...(state.snapshot?.summary.files ?? [])]);
  let { texts, lastEdited } = state;
  for (const file of followed) {
    const bytes = files.get(file);
    const latest = bytes && bytes !== state.bundledFiles?.get(file) && latestRevision(state, file);
    if (!latest) continue;
    const original = docOfBytes(bytes);
    clashes.delete(file);
    if (latest.base.eq(original)) continue;
    const { doc, isClean } = merge(latest.base, latest.doc, original);
    if (isClean) {
      texts = new Map(texts).set(file, rebased(latest, doc, original));
      lastEdited = file;
    } else clashes.add(file);
  }
  store.setState({ bundledFiles: files, texts, lastEdited, clashes: [...clashes] });
}

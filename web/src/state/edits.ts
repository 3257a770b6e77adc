// The actions that change a file.
import { ChangeSet, type Text } from "@codemirror/state";
import type { Fix } from "../engine/replies.ts";
import { changesTo, narrowed } from "../text/diff.ts";
import { rangeOf } from "../text/offsets.ts";
import { revise } from "../text/revision.ts";
import { isTouchedIn, placeIn } from "../text/tracking.ts";
import { reveal } from "./actions.ts";
import { currentDoc, latestRevision } from "./files.ts";
import type { ExplorerState, ExplorerStore } from "./store.ts";

export function editFile(store: ExplorerStore, file: string, changes: ChangeSet): void {
  const state = store.getState();
  const latest = latestRevision(state, file);
  const edit = latest && narrowed(changes, latest.doc);
  if (!edit || edit.empty) return;
  store.setState({ texts: new Map(state.texts).set(file, revise(latest, edit)), lastEdited: file });
}

export function replaceText(store: ExplorerStore, file: string, text: Text | string): void {
  const doc = currentDoc(store.getState(), file);
  if (doc) editFile(store, file, changesTo(text, doc));
}

/** A fix is good only for the text that the core tried it on. */
export function canApply({ texts }: ExplorerState, fix: Fix): boolean {
  return !isTouchedIn(texts, fix.place);
}

/** The editor takes the focus, so that the next key can undo the fix. */
export function applyFix(store: ExplorerStore, fix: Fix): void {
  const state = store.getState();
  const { place, replacement: insert } = fix;
  const doc = currentDoc(state, place.file);
  if (!doc || !canApply(state, fix)) return;
  const range = rangeOf(doc, placeIn(state.texts, place));
  editFile(store, place.file, ChangeSet.of({ ...range, insert }, doc.length));
  reveal(store, { place, marked: false, takesFocus: true });
}

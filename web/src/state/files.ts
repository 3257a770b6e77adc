// The text of each file, and how far the core has caught up with it.
import { Text } from "@codemirror/state";
import { scratchFile } from "../text/places.ts";
import { docOfBytes, firstRevision, type Revision } from "../text/revision.ts";
import type { ExplorerState } from "./store.ts";

/** Null for a file that the target does not come with. */
export function bundledDoc({ bundledFiles }: ExplorerState, file: string): Text | null {
  if (file === scratchFile) return Text.empty;
  const bytes = bundledFiles?.get(file);
  return bytes ? docOfBytes(bytes) : null;
}

export function currentDoc(state: ExplorerState, file: string): Text | null {
  return state.texts.get(file)?.doc ?? bundledDoc(state, file);
}

export function latestRevision(state: ExplorerState, file: string): Revision | null {
  const doc = currentDoc(state, file);
  return state.texts.get(file) ?? (doc && firstRevision(doc));
}

export function isEdited(state: ExplorerState, file: string): boolean {
  const revision = state.texts.get(file);
  if (!revision) return false;
  const bundled = bundledDoc(state, file);
  return !bundled || !revision.doc.eq(bundled);
}

/** The target's files that have had any edit, even one that was taken back. */
export function revisedFiles({ texts, bundledFiles }: ExplorerState): string[] {
  return [...texts.keys()].filter((file) => bundledFiles?.has(file));
}

export function editedFiles(state: ExplorerState): string[] {
  return revisedFiles(state).filter((file) => isEdited(state, file));
}

export function hasUnreadEdit({ snapshot, texts }: ExplorerState, file: string): boolean {
  return snapshot !== null && snapshot.texts.get(file) !== texts.get(file);
}

/** One of the target's files has changed since the load that the page shows. */
export function isProvisional(state: ExplorerState): boolean {
  return revisedFiles(state).some((file) => hasUnreadEdit(state, file));
}

// A closing page cannot wait for IndexedDB. It leaves its last edits in `localStorage`, which is
// synchronous, and the next page to open the workspace stores them.
import { readStored, storedKeys, writeStored } from "../app/storage.ts";
import { updateEdit } from "./database.ts";
import { type PendingEdit, reconcile } from "./reconcile.ts";

function keysOf(id: string): string[] {
  return storedKeys().filter((key) => key.startsWith(keyOf(id, "")));
}

function keyOf(id: string, writer: string): string {
  return `tdlens.journal.v1:${id}:${writer}`;
}

/** Returns whether it worked. */
export function writeJournal(id: string, writer: string, edits: PendingEdit[]): boolean {
  return writeStored(keyOf(id, writer), edits.length > 0 ? JSON.stringify(edits) : null);
}

export async function replayJournals(id: string): Promise<void> {
  for (const key of keysOf(id)) {
    const edits: PendingEdit[] = JSON.parse(readStored(key) ?? "[]");
    for (const edit of edits) await updateEdit(id, edit.file, (stored) => reconcile(stored, edit));
    writeStored(key, null);
  }
}

export function deleteJournals(id: string): void {
  for (const key of keysOf(id)) writeStored(key, null);
}

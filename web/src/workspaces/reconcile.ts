import { merge } from "../text/merge.ts";
import { docOf } from "../text/revision.ts";
import type { StoredEdit } from "./database.ts";

/** A file as one tab has it. */
export interface PendingEdit extends StoredEdit {
  /** The text that the tab last read from storage or wrote there. Null stands for no edit. */
  seen: string | null;
}

/** What to store, given what is there. It is `stored` itself if the tab has nothing to add. */
export function reconcile(stored: StoredEdit | undefined, pending: PendingEdit): StoredEdit {
  const { seen, ...mine } = pending;
  if (!stored) return mine;
  const myText = mine.edit?.text ?? null;
  const theirText = stored.edit?.text ?? null;
  if (myText === theirText && mine.edit?.base === stored.edit?.base) return stored;
  if (stored.writer === mine.writer || theirText === seen) return mine;
  const base = (mine.edit ?? stored.edit)?.base;
  if (myText === seen || base === undefined) return stored;
  const { doc } = merge(docOf(seen ?? base), docOf(myText ?? base), docOf(theirText ?? base));
  return { ...mine, edit: { text: doc.toString(), base } };
}

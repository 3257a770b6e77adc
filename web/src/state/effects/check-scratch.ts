import { scratchFile } from "../../text/places.ts";
import { hasUnreadEdit } from "../files.ts";
import type { ExplorerStore, Snapshot } from "../store.ts";
import { adoptSnapshot } from "./adopt-snapshot.ts";
import { pinBookmark } from "./bookmarks.ts";

/** The scratch file comes last, so the worker can read it again without loading anything else. */
export async function checkScratch(store: ExplorerStore, snapshot: Snapshot): Promise<void> {
  if (!hasUnreadEdit(store.getState(), scratchFile)) return;
  await pinBookmark(store, snapshot);
  await adoptSnapshot(store, snapshot.target);
}

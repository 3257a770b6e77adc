import { scratchFile } from "../../text/places.ts";
import { hasUnreadEdit } from "../files.ts";
import type { ExplorerStore, Snapshot } from "../store.ts";
import { adoptSnapshot } from "./adopt-snapshot.ts";
import { takeSnapshot } from "./take-snapshot.ts";

/** The scratch file comes last, so the worker can read it again without loading anything else. */
export async function checkScratch(store: ExplorerStore, { target }: Snapshot): Promise<void> {
  const state = store.getState();
  if (!hasUnreadEdit(state, scratchFile)) return;
  await adoptSnapshot(store, await takeSnapshot(target, state.texts.get(scratchFile)));
}

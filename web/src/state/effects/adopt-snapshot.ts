import { isProvisional } from "../files.ts";
import type { ExplorerState, ExplorerStore, Snapshot } from "../store.ts";
import { type Found, findAgain } from "./bookmarks.ts";

function selecting(found: Found | null, { route }: ExplorerState): Partial<ExplorerState> {
  // A pattern vanishes whenever it is half typed. Its last trees are more use than a blank.
  if (!found) return { patternMissing: true };
  return {
    ...found,
    patternMissing: false,
    // The steps are not the same any more, and the outcome is what an edit is made for.
    route: { ...route, pattern: found.bookmark.name, step: null },
    historyEntry: "replace",
  };
}

/** Makes the page show a new snapshot, and the selected pattern as it is there, both at once. */
export async function adoptSnapshot(store: ExplorerStore, snapshot: Snapshot): Promise<void> {
  const { detail, bookmark } = store.getState();
  const found = detail && bookmark && (await findAgain(detail.row, bookmark, snapshot));
  const now = store.getState();
  if (now.detail !== detail || now.bookmark !== bookmark) return adoptSnapshot(store, snapshot);

  // A scratch edit may be read while another file has yet to settle. That file's trees are newer.
  const isSettled = !isProvisional({ ...now, snapshot });
  const selection = detail && bookmark && isSettled ? selecting(found, now) : {};
  store.setState({ snapshot, provisional: null, ...selection });
}

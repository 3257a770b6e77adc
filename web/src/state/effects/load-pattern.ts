import type { PatternDetail } from "../../engine/replies.ts";
import { scratchFile } from "../../text/places.ts";
import { navigate, reveal } from "../actions.ts";
import { hasUnreadEdit } from "../files.ts";
import type { ExplorerStore, Snapshot } from "../store.ts";
import { bookmarkOf } from "./bookmarks.ts";
import { selectNodeAtCaret } from "./follow-caret.ts";

/** Fetches the pattern that the route names, or picks one if it names none. */
export async function loadPattern(store: ExplorerStore): Promise<void> {
  const { snapshot, route, bookmark } = store.getState();
  if (!snapshot || bookmark) return;
  function isStale(): boolean {
    const now = store.getState();
    return now.snapshot !== snapshot || now.route.pattern !== route.pattern || !!now.bookmark;
  }

  if (route.pattern) {
    const detail = await snapshot.ask((workspace) => workspace.pattern(route.pattern));
    if (isStale()) return;
    if (detail) await showPattern(store, snapshot, detail);
    // Scratch text that is still to be checked may define it.
    else if (!hasUnreadEdit(store.getState(), scratchFile)) {
      store.setState({ patternMissing: true, detail: null });
    }
  } else {
    const { rows } = await snapshot.ask((workspace) =>
      workspace.listPatterns(route.search, route.mode, 0, 1),
    );
    if (isStale() || store.getState().route.search !== route.search) return;
    if (rows[0]) navigate(store, { pattern: rows[0].name }, "replace");
  }
}

/** The route must name the pattern already. It is on show before the first `await`. */
export async function showPattern(
  store: ExplorerStore,
  snapshot: Snapshot,
  detail: PatternDetail,
): Promise<void> {
  const guess = { name: detail.row.name, ordinal: 0, total: 1 };
  const patternsOpened = store.getState().patternsOpened + 1;
  store.setState({
    detail,
    bookmark: guess,
    patternsOpened,
    patternMissing: false,
    hoveredName: null,
  });
  // The editor must not move under someone who is working in it.
  if (store.getState().caret) selectNodeAtCaret(store);
  else reveal(store, { place: detail.row.place, marked: false });

  const bookmark = await bookmarkOf(detail.row, snapshot);
  if (store.getState().bookmark === guess) store.setState({ bookmark });
}

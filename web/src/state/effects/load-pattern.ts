import type { PatternDetail } from "../../engine/replies.ts";
import { scratchFile } from "../../text/places.ts";
import { navigate, reveal } from "../actions.ts";
import { hasUnreadEdit } from "../files.ts";
import type { ExplorerStore } from "../store.ts";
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
    if (detail) showPattern(store, detail);
    // Scratch text that is still to be checked may define it.
    else if (!hasUnreadEdit(store.getState(), scratchFile)) {
      store.setState({ patternMissing: true, detail: null });
    }
  } else {
    const { rows } = await snapshot.ask((workspace) =>
      workspace.listPatterns(route.search, route.mode, 0, 1),
    );
    const { route: now } = store.getState();
    if (isStale() || now.search !== route.search || now.mode !== route.mode) return;
    // A link can name a node or a step of whichever pattern its search finds.
    if (rows[0]) navigate(store, { ...now, pattern: rows[0].name }, "replace");
  }
}

/** The route must name the pattern already. */
export function showPattern(store: ExplorerStore, detail: PatternDetail): void {
  store.setState(({ patternsOpened }) => ({
    detail,
    bookmark: { name: detail.row.name, instance: null },
    patternsOpened: patternsOpened + 1,
    patternMissing: false,
    hoveredName: null,
  }));
  // The editor must not move under someone who is working in it.
  const { caret, route } = store.getState();
  if (caret) selectNodeAtCaret(store);
  else if (route.view === "patterns") reveal(store, { place: detail.row.place, marked: false });
}

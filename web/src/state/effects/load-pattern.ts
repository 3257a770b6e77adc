import type { PatternDetail } from "../../engine/replies.ts";
import { navigate, reveal } from "../actions.ts";
import type { ExplorerStore } from "../store.ts";
import { selectNodeAtCaret } from "./follow-caret.ts";

/** Fetches the pattern that the route names, or picks one if it names none. */
export async function loadPattern(store: ExplorerStore): Promise<void> {
  const { snapshot, route } = store.getState();
  if (!snapshot) return;
  function isStale(): boolean {
    const now = store.getState();
    return now.snapshot !== snapshot || now.route.pattern !== route.pattern;
  }

  if (route.pattern) {
    const detail = await snapshot.ask((workspace) => workspace.pattern(route.pattern));
    if (isStale()) return;
    if (detail) show(store, detail);
    // Scratch text that is still to be checked may define it.
    else if (snapshot.scratchText === store.getState().scratchText) showMissing(store);
  } else {
    const { rows } = await snapshot.ask((workspace) =>
      workspace.listPatterns(route.search, route.mode, 0, 1),
    );
    if (isStale() || store.getState().route.search !== route.search) return;
    if (rows[0]) navigate(store, { pattern: rows[0].name }, "replace");
  }
}

function show(store: ExplorerStore, detail: PatternDetail): void {
  const before = store.getState();
  const isAnother = before.detail?.row.name !== detail.row.name;
  const cleared = isAnother ? { formIndex: null, nodeId: null, hoveredName: null } : {};
  store.setState({ detail, patternMissing: false, ...cleared });

  // The editor must not move under someone who is working in it.
  if (before.caret) selectNodeAtCaret(store);
  else if (isAnother) reveal(store, { place: detail.row.place, marked: false });
}

/** A pattern vanishes whenever it is half typed. Its last trees are more use than a blank. */
function showMissing(store: ExplorerStore): void {
  store.setState(({ detail, route }) => ({
    patternMissing: true,
    nodeId: null,
    detail: detail?.row.name === route.pattern ? detail : null,
  }));
}

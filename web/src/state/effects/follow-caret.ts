import type { PatternRow } from "../../engine/replies.ts";
import { scratchFile } from "../../text/places.ts";
import { movePosition } from "../../text/tracking.ts";
import { navigate } from "../actions.ts";
import { hasUnreadEdit } from "../files.ts";
import { nodeAt } from "../nodes.ts";
import { caretPosition, currentTrees } from "../selectors.ts";
import type { ExplorerStore, Snapshot } from "../store.ts";
import { isSameStatement } from "./bookmarks.ts";

const patternsOffered = 200;

/** Selects the pattern and the node that the text under the caret wrote. */
export async function followCaret(store: ExplorerStore): Promise<void> {
  const state = store.getState();
  const { snapshot, caret, editorTab } = state;
  const position = caretPosition(state);
  if (!snapshot || !position) return;
  // The worker knows nothing of what was just typed. The answer to the edit will say.
  if (caret?.isTyping && hasUnreadEdit(state, position.file)) return;

  const { file, line, column } = movePosition(position, state.texts, snapshot.texts);
  const page = await snapshot.ask((workspace) =>
    workspace.patternsAt(file, line, column, patternsOffered),
  );
  const now = store.getState();
  if (now.snapshot !== snapshot || now.caret !== caret) return;
  store.setState({ patternsAtCaret: page });

  // Text in a multiclass belongs to many patterns. Stay with the selected one if it is among them.
  const foundNode = selectNodeAtCaret(store);
  const shown = now.detail?.row;
  const isAmongThem = shown && page.rows.some((row) => isSameStatement(now.texts, row, shown));
  // A pattern that has vanished under the caret is only half typed.
  const stays = now.patternMissing
    ? shown && caret?.isTyping && page.total === 0
    : isAmongThem || (foundNode && editorTab === "source");
  if (stays) return;

  const isScratch = file === scratchFile;
  const row = page.rows[0] ?? (isScratch ? scratchPatternAbove(snapshot, line) : undefined);
  if (!row) return;
  const wasInScratch = snapshot.scratchPatterns.some(({ name }) => name === now.route.pattern);
  const isEditing = isScratch && (wasInScratch || now.patternMissing);
  navigate(store, { pattern: row.name }, isEditing ? "replace" : "push");
}

/** Returns whether there is one. If not, the selection stays, to be watched while editing. */
export function selectNodeAtCaret(store: ExplorerStore): boolean {
  const state = store.getState();
  const trees = currentTrees(state);
  const position = caretPosition(state);
  const entry = trees && position && !state.patternMissing && nodeAt(trees, position, state.texts);
  if (entry && entry.id !== state.route.node) navigate(store, { node: entry.id }, "replace");
  return Boolean(entry);
}

/** Someone who has just typed a pattern has the caret after it, not in it. */
function scratchPatternAbove({ scratchPatterns }: Snapshot, line: number): PatternRow | undefined {
  return scratchPatterns.findLast(({ place }) => place.file !== scratchFile || place.line <= line);
}

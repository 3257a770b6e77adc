import type { PatternRow } from "../../engine/replies.ts";
import { navigate } from "../actions.ts";
import { nodeAt } from "../nodes.ts";
import { caretPosition, currentForm } from "../selectors.ts";
import type { ExplorerState, ExplorerStore } from "../store.ts";

const patternsOffered = 200;

/** Selects the pattern and the node that the text under the caret wrote. */
export async function followCaret(store: ExplorerStore): Promise<void> {
  const state = store.getState();
  const { snapshot, caret, editorTab } = state;
  const position = caretPosition(state);
  if (!snapshot || !position) return;
  if (editorTab === "scratch" && snapshot.scratchText !== state.scratchText) return;

  const page = await snapshot.ask((workspace) =>
    workspace.patternsAt(position.file, position.line, position.column, patternsOffered),
  );
  const now = store.getState();
  if (now.snapshot !== snapshot || now.caret !== caret) return;
  store.setState({ patternsAtCaret: page });

  // Text in a multiclass belongs to many patterns. Stay with the selected one if it is among them.
  const foundNode = selectNodeAtCaret(store);
  if (page.rows.some(({ name }) => name === now.route.pattern)) return;
  if (foundNode && editorTab === "source") return;

  const row = page.rows[0] ?? scratchPatternAbove(now, position.line);
  if (!row) return;
  const wasInScratch = snapshot.scratch?.patterns.some(({ name }) => name === now.route.pattern);
  const isEditing = editorTab === "scratch" && (wasInScratch || now.patternMissing);
  navigate(store, { pattern: row.name }, isEditing ? "replace" : "push");
}

/** Returns whether the selected form has a node there. */
export function selectNodeAtCaret(store: ExplorerStore): boolean {
  const state = store.getState();
  const form = currentForm(state);
  const position = caretPosition(state);
  const entry = form && position && !state.patternMissing ? nodeAt(form, position) : null;
  store.setState({ nodeId: entry?.id ?? null });
  return entry !== null;
}

/** Someone who has just typed a pattern has the caret after it, not in it. */
function scratchPatternAbove(state: ExplorerState, line: number): PatternRow | undefined {
  const scratch = state.snapshot?.scratch;
  if (!scratch || state.editorTab !== "scratch") return undefined;
  return scratch.patterns.findLast(
    ({ place }) => place.file !== scratch.file || place.line <= line,
  );
}

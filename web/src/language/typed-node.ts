import type { Name, PatternDetail, TreeNode } from "../engine/replies.ts";
import { nodeAt } from "../state/nodes.ts";
import { currentForm } from "../state/selectors.ts";
import type { ExplorerState, ExplorerStore } from "../state/store.ts";
import type { Position } from "../text/places.ts";
import type { ShownModes } from "../types/type-rows.ts";

export interface TypedNode {
  node: TreeNode;
  /** The pattern that gives it these types. */
  pattern: string;
  modes: ShownModes;
}

function nodeOf(
  state: ExplorerState,
  detail: PatternDetail | null,
  position: Position,
): TypedNode | null {
  if (!detail) return null;
  const shown = detail === state.detail ? currentForm(state) : null;
  for (const form of shown ? [shown, ...detail.forms] : detail.forms) {
    const node = nodeAt(form, position, state.texts)?.node;
    if (!node) continue;
    const modes = form.modes.includes(state.route.mode) ? [state.route.mode] : form.modes;
    return { node, pattern: detail.row.name, modes: modes.length > 0 ? modes : null };
  }
  return null;
}

/** The node that some text wrote: in the selected pattern, or else in one that the text makes. */
export async function findTypedNode(
  store: ExplorerStore,
  position: Position,
  instance: Name | null,
): Promise<TypedNode | null> {
  const state = store.getState();
  const selected = nodeOf(state, state.patternMissing ? null : state.detail, position);
  const mayHavePattern = instance?.kind === "pattern" || instance?.kind === "instruction";
  if (selected || !mayHavePattern || !state.snapshot) return selected;
  const detail = await state.snapshot.ask((workspace) => workspace.pattern(instance.name));
  return nodeOf(state, detail, position);
}

import { useEffect, useEffectEvent } from "react";
import type { CombineRule } from "../engine/replies.ts";
import { navigate, reveal } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { hasUnreadEdit } from "../state/files.ts";
import { caretPosition } from "../state/selectors.ts";
import type { ExplorerStore } from "../state/store.ts";
import { scratchFile } from "../text/places.ts";
import { movePosition } from "../text/tracking.ts";

async function openRuleAtCaret(store: ExplorerStore): Promise<void> {
  const state = store.getState();
  const { snapshot, caret } = state;
  const position = caretPosition(state);
  if (!snapshot || !position || (caret?.isTyping && hasUnreadEdit(state, position.file))) return;

  const { file, line, column } = movePosition(position, state.texts, snapshot.texts);
  const names = await snapshot.ask((workspace) => workspace.combineRulesAt(file, line, column));
  const now = store.getState();
  const [item] = names;
  if (!item || names.includes(now.route.item)) return;
  if (now.snapshot !== snapshot || now.caret !== caret || now.route.view !== "combines") return;
  navigate(store, { item, part: "" }, file === scratchFile ? "replace" : "push");
}

/** Opening a rule shows its text, and putting the caret in a rule's text opens it. */
export function useEditorLink(rule: CombineRule | null): void {
  const store = useExplorerStore();
  // The Patterns view turns the editor to its own text when a target has been loaded.
  const patternsOpened = useExplorer((state) => state.patternsOpened);
  const showText = useEffectEvent(() => {
    // The editor must not move under someone who is working in it.
    if (rule && !store.getState().caret) reveal(store, { place: rule.place, marked: false });
  });
  const name = rule?.name;
  useEffect(() => showText(), [name, patternsOpened]);

  useEffect(
    () =>
      store.subscribe((now, before) => {
        if (now.caret !== before.caret || now.snapshot !== before.snapshot) {
          void openRuleAtCaret(store);
        }
      }),
    [store],
  );
}

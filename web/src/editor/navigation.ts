import { type Extension, Prec } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
} from "@codemirror/view";
import { type LanguageService, wordAt } from "./language-service.ts";

/** Go to definition, and back. */
export function definitions(service: LanguageService): Extension {
  function follow(view: EditorView, offset: number | null): boolean {
    const word = offset === null ? null : wordAt(view.state, offset);
    if (word) service.goToDefinition(word);
    return word !== null;
  }
  function goBack(): boolean {
    service.goBack();
    return true;
  }
  return [
    keymap.of([
      {
        key: "F12",
        run: (view) => follow(view, view.state.selection.main.head),
        shift: goBack,
        preventDefault: true,
      },
    ]),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        event.button === 0 &&
        (event.ctrlKey || event.metaKey) &&
        follow(view, view.posAtCoords(event)),
    }),
  ];
}

/** A card for the word under the pointer, or at the caret on a key. */
export function hovers(service: LanguageService): Extension {
  const tooltip = hoverTooltip(
    async ({ state }, offset, side) => {
      const word = wordAt(state, offset);
      if (!word || offset === (side < 0 ? word.from : word.to)) return null;
      const create = await service.describe(word);
      return create && { pos: word.from, end: word.to, above: true, create };
    },
    { hideOnChange: true },
  );
  function show(view: EditorView): boolean {
    const word = wordAt(view.state, view.state.selection.main.head);
    if (word) activateHover(view, word.from, 1, { tooltip });
    return true;
  }
  function hide(view: EditorView): boolean {
    if (hasHoverTooltips(view.state)) view.dispatch({ effects: closeHoverTooltips });
    // Whatever else Escape does, it still does.
    return false;
  }
  const keys = [
    { key: "Mod-i", run: show },
    { key: "Escape", run: hide },
  ];
  return [tooltip, Prec.high(keymap.of(keys))];
}

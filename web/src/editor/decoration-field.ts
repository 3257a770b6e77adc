import { type StateEffectType, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Decorations that `replace` sets, and that move with the text in between. */
export function decorationField(
  replace: StateEffectType<DecorationSet>,
): StateField<DecorationSet> {
  return StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (decorations, { effects, changes }) =>
      effects.find((effect) => effect.is(replace))?.value ?? decorations.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
}

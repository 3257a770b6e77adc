import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Place } from "../engine/replies.ts";
import { rangeOf } from "../text/offsets.ts";

export interface Mark {
  /** `statement` marks whole lines. The others mark exact text. */
  kind: "statement" | "node" | "origin" | "name" | "link";
  place: Place;
}

const replaceMarks = StateEffect.define<DecorationSet>();

/** Marks move with the text until they are replaced. */
export const markField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(replaceMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function decorate(doc: Text, { kind, place }: Mark): Range<Decoration>[] {
  const { from, to } = rangeOf(doc, place);
  const spec = { class: `mark-${kind}` };
  if (kind !== "statement") return from < to ? [Decoration.mark(spec).range(from, to)] : [];
  const lines: Range<Decoration>[] = [];
  for (let line = doc.lineAt(from).number; line <= doc.lineAt(to).number; line++) {
    lines.push(Decoration.line(spec).range(doc.line(line).from));
  }
  return lines;
}

export function showMarks(view: EditorView, marks: Mark[]): void {
  const ranges = marks.flatMap((mark) => decorate(view.state.doc, mark));
  view.dispatch({ effects: replaceMarks.of(Decoration.set(ranges, true)) });
}

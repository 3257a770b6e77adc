import { type Range, StateEffect, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView } from "@codemirror/view";
import type { Place } from "../engine/replies.ts";
import { rangeOf } from "../text/offsets.ts";
import { decorationField } from "./decoration-field.ts";

export interface Mark {
  /** `statement` marks whole lines. The others mark exact text. */
  kind: "statement" | "node" | "origin" | "name" | "link";
  place: Place;
}

const replaceMarks = StateEffect.define<DecorationSet>();
export const markField = decorationField(replaceMarks);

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

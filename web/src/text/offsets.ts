import type { Text } from "@codemirror/state";
import type { Place } from "../engine/replies.ts";
import type { Caret } from "./places.ts";

/** Clamped, because the user may have deleted text since the core read it. */
export function offsetOf(doc: Text, { line, column }: Caret): number {
  if (line > doc.lines) return doc.length;
  const { from, to } = doc.line(Math.max(line, 1));
  return Math.min(from + Math.max(column, 1) - 1, to);
}

export function rangeOf(doc: Text, place: Place): { from: number; to: number } {
  const from = offsetOf(doc, place);
  return {
    from,
    to: Math.max(from, offsetOf(doc, { line: place.endLine, column: place.endColumn })),
  };
}

export function caretAt(doc: Text, offset: number): Caret {
  const line = doc.lineAt(offset);
  return { line: line.number, column: offset - line.from + 1 };
}

import type { Text } from "@codemirror/state";
import type { Place } from "../engine/replies.ts";
import type { Caret } from "../state/places.ts";

/** Clamped, because the user may have deleted text since the core read it. */
function offsetOf(doc: Text, line: number, column: number): number {
  if (line > doc.lines) return doc.length;
  const { from, to } = doc.line(Math.max(line, 1));
  return Math.min(from + Math.max(column, 1) - 1, to);
}

export function rangeOf(doc: Text, place: Place): { from: number; to: number } {
  const from = offsetOf(doc, place.line, place.column);
  return { from, to: Math.max(from, offsetOf(doc, place.endLine, place.endColumn)) };
}

export function caretAt(doc: Text, offset: number): Caret {
  const line = doc.lineAt(offset);
  return { line: line.number, column: offset - line.from + 1 };
}

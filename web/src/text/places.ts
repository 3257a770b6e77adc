import type { Place } from "../engine/replies.ts";

/** Counts from 1, as places do. */
export interface Caret {
  line: number;
  column: number;
}

export interface Position extends Caret {
  file: string;
}

/** A caret just after the last character counts as inside, as it does in an editor. */
export function contains(place: Place, { file, line, column }: Position): boolean {
  return (
    place.file === file &&
    (line - place.line || column - place.column) >= 0 &&
    (line - place.endLine || column - place.endColumn) <= 0
  );
}

/** Of places that nest, puts the innermost first. */
export function innermostFirst(a: Place, b: Place): number {
  return (
    b.line - a.line || b.column - a.column || a.endLine - b.endLine || a.endColumn - b.endColumn
  );
}

export function baseName(file: string): string {
  return file.slice(file.lastIndexOf("/") + 1);
}

export function placeKey({ file, line, column, endLine, endColumn }: Place): string {
  return `${file}:${line}:${column}-${endLine}:${endColumn}`;
}

/** The name that the core gives the scratch file. */
export const scratchFile = "Scratch.td";

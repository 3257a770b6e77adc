import { diff } from "@codemirror/merge";

export interface ChangedLine {
  kind: "removed" | "added" | "context";
  text: string;
}

/** Lines become characters from here on, each of two UTF-16 units. */
const firstCodePoint = 0x10000;
const timeoutMs = 50;

/** A line that says which table, or which mode, the lines after it are in. */
const heading = /^(static|#ifdef| *\/\/)/;

/** The lines that differ, under the heading of each part that has any. */
export function changedLines(before: string, after: string): ChangedLine[] {
  const [oldLines, newLines] = [before.split("\n"), after.split("\n")];
  const symbols = new Map<string, string>();
  function symbolOf(line: string): string {
    const symbol = symbols.get(line) ?? String.fromCodePoint(firstCodePoint + symbols.size);
    symbols.set(line, symbol);
    return symbol;
  }
  const encode = (lines: string[]): string => lines.map(symbolOf).join("");

  const changed: ChangedLine[] = [];
  function append(kind: ChangedLine["kind"], lines: string[]): void {
    for (const text of lines) changed.push({ kind, text });
  }
  let reached = 0;
  for (const change of diff(encode(oldLines), encode(newLines), { timeout: timeoutMs })) {
    const [from, to] = [Math.floor(change.fromB / 2), Math.ceil(change.toB / 2)];
    const headings = newLines.slice(reached, from).filter((line) => heading.test(line));
    append("context", headings.slice(-1));
    append("removed", oldLines.slice(Math.floor(change.fromA / 2), Math.ceil(change.toA / 2)));
    append("added", newLines.slice(from, to));
    reached = to;
  }
  return changed;
}

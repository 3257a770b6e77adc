import { diff } from "@codemirror/merge";

/** Lines from `from` up to `to` give way to those from `newFrom` up to `newTo`. */
export interface LineChange {
  from: number;
  to: number;
  newFrom: number;
  newTo: number;
}

/** After this the changes are still right, but may be larger than need be. */
const diffTimeoutMs = 2000;

function startsOf(lines: string[]): number[] {
  let offset = 0;
  return lines.map((line) => {
    offset += line.length;
    return offset - line.length;
  });
}

/** Each line must end in its only newline. */
export function lineChanges(before: string[], after: string[]): LineChange[] {
  const edits = diff(before.join(""), after.join(""), { timeout: diffTimeoutMs });
  const lineStartingAt = new Map(startsOf(after).map((start, line) => [start, line]));
  const changes: LineChange[] = [];
  let from = 0;
  let newFrom = 0;
  function keepLine(line: number, newLine: number): void {
    let [to, newTo] = [line, newLine];
    // Characters are compared, so a change may have spilt into a line that is still there.
    while (from < to && newFrom < newTo && before[from] === after[newFrom])
      [from, newFrom] = [from + 1, newFrom + 1];
    while (from < to && newFrom < newTo && before[to - 1] === after[newTo - 1])
      [to, newTo] = [to - 1, newTo - 1];
    if (from < to || newFrom < newTo) changes.push({ from, to, newFrom, newTo });
    [from, newFrom] = [line + 1, newLine + 1];
  }

  let passed = 0;
  let shift = 0;
  for (const [line, start] of startsOf(before).entries()) {
    for (let edit = edits[passed]; edit && edit.toA <= start; edit = edits[++passed]) {
      shift = edit.toB - edit.toA;
    }
    const newLine = lineStartingAt.get(start + shift);
    if (newLine !== undefined && newLine >= newFrom && before[line] === after[newLine])
      keepLine(line, newLine);
  }
  keepLine(before.length, after.length);
  return changes;
}

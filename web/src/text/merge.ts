import { ChangeSet, type ChangeSpec, type Text } from "@codemirror/state";
import { changesTo } from "./diff.ts";

interface Stretch {
  from: number;
  to: number;
}

/** The runs of whole lines that any of the edits touch. */
function touchedLines(base: Text, edits: ChangeSet[]): Stretch[] {
  const all: Stretch[] = [];
  for (const edit of edits) {
    edit.iterChangedRanges((from, to) =>
      all.push({ from: base.lineAt(from).from, to: base.lineAt(to).to }),
    );
  }
  const runs: Stretch[] = [];
  for (const stretch of all.sort((a, b) => a.from - b.from)) {
    const last = runs.at(-1);
    if (last && stretch.from <= last.to) last.to = Math.max(last.to, stretch.to);
    else runs.push(stretch);
  }
  return runs;
}

export interface Merge {
  doc: Text;
  /** No line was changed in two ways. */
  isClean: boolean;
}

/** Makes two edits of one text. Where they clash, their lines follow mine as a comment. */
export function merge(base: Text, mine: Text, theirs: Text): Merge {
  const myEdit = changesTo(mine, base);
  const theirEdit = changesTo(theirs, base);
  let isClean = true;
  const changes = touchedLines(base, [myEdit, theirEdit]).map(({ from, to }): ChangeSpec => {
    const linesIn = (doc: Text, edit: ChangeSet): string =>
      doc.sliceString(edit.mapPos(from, -1), edit.mapPos(to, 1));
    const before = base.sliceString(from, to);
    const myLines = linesIn(mine, myEdit);
    const theirLines = linesIn(theirs, theirEdit);
    if (theirLines === before || theirLines === myLines) return { from, to, insert: myLines };
    if (myLines === before) return { from, to, insert: theirLines };
    isClean = false;
    const comment = `Changed elsewhere at the same time, to:\n${theirLines}`.replace(/^/gm, "// ");
    return { from, to, insert: `${myLines}\n${comment}` };
  });
  return { doc: ChangeSet.of(changes, base.length).apply(base), isClean };
}

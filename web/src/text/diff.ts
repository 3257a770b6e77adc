import { ChangeSet, type ChangeSpec, type Text } from "@codemirror/state";

const anchorLength = 48;
const anchorsTried = [0.5, 0.25, 0.75, 0.1, 0.9];

/** Where to cut both texts: at a stretch that each of them has exactly once. */
function commonAnchor(before: string, after: string): [number, number] | null {
  for (const share of anchorsTried) {
    const start = Math.floor((before.length - anchorLength) * share);
    if (start <= 0) return null;
    const anchor = before.slice(start, start + anchorLength);
    const found = after.indexOf(anchor);
    const isUnique =
      found >= 0 &&
      after.lastIndexOf(anchor) === found &&
      before.indexOf(anchor) === before.lastIndexOf(anchor);
    if (isUnique) return [start, found];
  }
  return null;
}

/** Small changes, if not the smallest, that turn `before`, found at `offset`, into `after`. */
function differences(before: string, after: string, offset: number): ChangeSpec[] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const removed = before.slice(head, before.length - tail);
  const insert = after.slice(head, after.length - tail);
  const from = offset + head;

  const anchor = commonAnchor(removed, insert);
  if (!anchor) return removed || insert ? [{ from, to: from + removed.length, insert }] : [];
  const [cut, insertCut] = anchor;
  return [
    ...differences(removed.slice(0, cut), insert.slice(0, insertCut), from),
    ...differences(removed.slice(cut), insert.slice(insertCut), from + cut),
  ];
}

/** The same edit, without the text that it puts back. Places in that text then stay where they are. */
export function narrowed(changes: ChangeSet, before: Text): ChangeSet {
  const specs: ChangeSpec[] = [];
  changes.iterChanges((from, to, _fromAfter, _toAfter, inserted) => {
    specs.push(differences(before.sliceString(from, to), inserted.toString(), from));
  });
  return ChangeSet.of(specs, before.length);
}

export function changesTo(after: Text | string, before: Text): ChangeSet {
  return narrowed(
    ChangeSet.of({ from: 0, to: before.length, insert: after }, before.length),
    before,
  );
}

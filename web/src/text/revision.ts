import { type ChangeDesc, type ChangeSet, Text } from "@codemirror/state";

/** The edits since a revision. It holds no text, so a revision that nobody needs is freed. */
interface Trail {
  next?: { changes: ChangeDesc; trail: Trail };
}

/** One state of one file. */
export interface Revision {
  doc: Text;
  /** The file that `doc` is an edit of. It changes when that is saved on disk. */
  base: Text;
  /** Counts the edits since the first revision. */
  serial: number;
  /** Null in the first revision itself. */
  first: Revision | null;
  trail: Trail;
}

/** The files that have been edited. Any other is as it was bundled. */
export type Texts = ReadonlyMap<string, Revision>;

export function docOf(text: string): Text {
  return Text.of(text.split(/\r\n?|\n/));
}

const decoded = new WeakMap<Uint8Array, Text>();

export function docOfBytes(bytes: Uint8Array): Text {
  const doc = decoded.get(bytes) ?? docOf(new TextDecoder().decode(bytes));
  decoded.set(bytes, doc);
  return doc;
}

export function firstRevision(doc: Text, base: Text = doc): Revision {
  return { doc, base, serial: 0, first: null, trail: {} };
}

/** `latest` must not have been revised before. */
export function revise(latest: Revision, changes: ChangeSet): Revision {
  const trail = {};
  latest.trail.next = { changes: changes.desc, trail };
  const { doc, base, serial, first } = latest;
  return { doc: changes.apply(doc), base, serial: serial + 1, first: first ?? latest, trail };
}

/** The edits that lead from one revision of a file to another, be it later or earlier. */
export function editsBetween(from: Revision, to: Revision): ChangeDesc[] {
  if (from.serial > to.serial) {
    return editsBetween(to, from)
      .map(({ invertedDesc }) => invertedDesc)
      .reverse();
  }
  const edits: ChangeDesc[] = [];
  for (let { trail } = from; trail !== to.trail && trail.next; trail = trail.next.trail) {
    edits.push(trail.next.changes);
  }
  return edits;
}

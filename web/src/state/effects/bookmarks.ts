// An anonymous pattern is renamed by any pattern added above it, so it is followed by its place.
import type { PatternDetail, PatternRow } from "../../engine/replies.ts";
import { placeIn } from "../../text/tracking.ts";
import type { Bookmark, Snapshot } from "../store.ts";

/** Few statements make more, and those that do cost a second question. */
const usualInstances = 100;

/** Every pattern of the statement that made `row`, as the snapshot has them. */
async function instancesOf(row: PatternRow, { ask, texts }: Snapshot): Promise<PatternRow[]> {
  const { file, line, column } = placeIn(texts, row.place);
  const first = await ask((workspace) => workspace.patternsAt(file, line, column, usualInstances));
  if (first.rows.length === first.total) return first.rows;
  return (await ask((workspace) => workspace.patternsAt(file, line, column, first.total))).rows;
}

function bookmarkAmong(rows: PatternRow[], name: string): Bookmark {
  const ordinal = rows.findIndex((row) => row.name === name);
  return { name, ordinal: Math.max(ordinal, 0), total: rows.length };
}

export async function bookmarkOf(row: PatternRow, snapshot: Snapshot): Promise<Bookmark> {
  return bookmarkAmong(await instancesOf(row, snapshot), row.name);
}

function readsAlike(a: PatternRow, b: PatternRow): boolean {
  return a.source === b.source && a.result === b.result;
}

/** The instance that is most like `shown`. */
function counterpart(
  rows: PatternRow[],
  shown: PatternRow,
  mark: Bookmark,
): PatternRow | undefined {
  const atOrdinal = rows[Math.min(mark.ordinal, rows.length - 1)];
  if (atOrdinal && readsAlike(atOrdinal, shown)) return atOrdinal;
  const alike = rows.find((row) => readsAlike(row, shown));
  if (alike || rows.length === mark.total) return alike ?? atOrdinal;
  return rows.find(({ name }) => name === shown.name) ?? atOrdinal;
}

export interface Found {
  detail: PatternDetail;
  bookmark: Bookmark;
}

/** Finds a pattern of an earlier snapshot, or a provisional one, in a later snapshot. */
export async function findAgain(
  shown: PatternRow,
  mark: Bookmark,
  snapshot: Snapshot,
): Promise<Found | null> {
  const detailOf = (name: string): Promise<PatternDetail | null> =>
    snapshot.ask((workspace) => workspace.pattern(name));
  // The name has mostly not changed, so asking for it at once saves a turn.
  const [rows, namesake] = await Promise.all([instancesOf(shown, snapshot), detailOf(shown.name)]);

  // A name that someone chose goes with its pattern, wherever that was moved to.
  const isChosenName = !shown.name.startsWith("anonymous_");
  const row = namesake && isChosenName ? namesake.row : counterpart(rows, shown, mark);
  if (!row) return null;
  const detail = row.name === shown.name ? namesake : await detailOf(row.name);
  return detail && { detail, bookmark: bookmarkAmong(rows, row.name) };
}

// An anonymous pattern is renamed by any pattern added above it, so it is followed by its place.
import type { PatternDetail, PatternPage, PatternRow } from "../../engine/replies.ts";
import { placeKey } from "../../text/places.ts";
import type { Texts } from "../../text/revision.ts";
import { placeIn } from "../../text/tracking.ts";
import type { Bookmark, ExplorerStore, Snapshot } from "../store.ts";

/** All that is needed of a snapshot, and is known before the worker has answered. */
type Reader = Pick<Snapshot, "ask" | "texts">;

/** Few statements make more, and those that do cost a second question. */
const usualInstances = 100;

/** Every pattern of the statement that made `row`, as the reader has them. */
async function instancesOf(row: PatternRow, { ask, texts }: Reader): Promise<PatternRow[]> {
  const { file, line, column } = placeIn(texts, row.place);
  const list = (limit: number): Promise<PatternPage> =>
    ask((workspace) => workspace.patternsAt(file, line, column, limit));
  const { rows, total } = await list(usualInstances);
  return rows.length === total ? rows : (await list(total)).rows;
}

function bookmarkAmong(rows: PatternRow[], name: string): Bookmark {
  const ordinal = Math.max(
    0,
    rows.findIndex((row) => row.name === name),
  );
  return { name, instance: { ordinal, total: rows.length } };
}

/** Notes which instance is selected, while the worker can still tell. It waits for the first edit. */
export async function pinBookmark(store: ExplorerStore, reader: Reader): Promise<void> {
  const { detail, bookmark } = store.getState();
  if (!detail || !bookmark || bookmark.instance) return;
  const pinned = bookmarkAmong(await instancesOf(detail.row, reader), bookmark.name);
  if (store.getState().bookmark === bookmark) store.setState({ bookmark: pinned });
}

export function isAnonymous({ name }: PatternRow): boolean {
  return name.startsWith("anonymous_");
}

export function isSameStatement(texts: Texts, a: PatternRow, b: PatternRow): boolean {
  return placeKey(placeIn(texts, a.place)) === placeKey(placeIn(texts, b.place));
}

function readsAlike(a: PatternRow, b: PatternRow): boolean {
  return a.source === b.source && a.result === b.result;
}

/** The instance that is most like `shown`. */
function counterpart(
  rows: PatternRow[],
  shown: PatternRow,
  { instance }: Bookmark,
): PatternRow | undefined {
  const atOrdinal = rows[Math.min(instance?.ordinal ?? 0, rows.length - 1)];
  if (atOrdinal && readsAlike(atOrdinal, shown)) return atOrdinal;
  const alike = rows.find((row) => readsAlike(row, shown));
  if (alike || rows.length === instance?.total) return alike ?? atOrdinal;
  return rows.find(({ name }) => name === shown.name) ?? atOrdinal;
}

export interface Found {
  detail: PatternDetail;
  bookmark: Bookmark;
}

/** Finds a pattern of an earlier snapshot, or a provisional one, in a later snapshot. */
export async function findAgain(
  shown: PatternRow,
  bookmark: Bookmark,
  reader: Reader,
): Promise<Found | null> {
  const detailOf = (name: string): Promise<PatternDetail | null> =>
    reader.ask((workspace) => workspace.pattern(name));
  const namesake = await detailOf(shown.name);
  if (namesake) {
    const { row } = namesake;
    const isInPlace = isSameStatement(reader.texts, row, shown);
    // A name that someone chose goes with its pattern, wherever that was moved to.
    const isSame = !isAnonymous(row) || (isInPlace && readsAlike(row, shown));
    if (isSame) return { detail: namesake, bookmark: { ...bookmark, name: row.name } };
  }

  const rows = await instancesOf(shown, reader);
  const row = counterpart(rows, shown, bookmark);
  if (!row) return null;
  const detail = row.name === shown.name ? namesake : await detailOf(row.name);
  return detail && { detail, bookmark: bookmarkAmong(rows, row.name) };
}

// The route's filter: words of a class's name, and `+12` for the classes that use that offset.
import type { ClassInfoRow } from "../engine/replies.ts";

const offsetWord = /^\+\d+$/;

function wordsOf(filter: string): string[] {
  return filter.toLowerCase().split(/\s+/).filter(Boolean);
}

export function filterForOffset(offset: number): string {
  return `+${offset}`;
}

export function offsetIn(filter: string): number | null {
  const word = wordsOf(filter).find((each) => offsetWord.test(each));
  return word ? Number(word) : null;
}

export function usesOffset({ infos }: ClassInfoRow, offset: number | null): boolean {
  return infos.some((info) => info.offset === offset);
}

/** Each class with only its entry for `mode`. An empty mode stands for all. */
export function inMode(rows: ClassInfoRow[], mode: string): ClassInfoRow[] {
  if (!mode) return rows;
  return rows.map((row) => ({
    ...row,
    infos: row.infos.filter(({ modes }) => modes.includes(mode)),
  }));
}

export function matching(rows: ClassInfoRow[], filter: string): ClassInfoRow[] {
  const offset = offsetIn(filter);
  const words = wordsOf(filter).filter((word) => !offsetWord.test(word));
  return rows.filter(
    (row) =>
      (offset === null || usesOffset(row, offset)) &&
      words.every((word) => row.name.toLowerCase().includes(word)),
  );
}

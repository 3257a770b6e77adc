import type { TypeFamily, ValueType } from "../engine/replies.ts";
import { textWidth } from "./text-width.ts";

export interface Chip {
  text: string;
  family: TypeFamily | "none" | "any";
  /** Stands for several types. */
  folded: boolean;
}

export const chipHeight = 17;
export const chipFontSize = 11;

export const familyNames: Record<TypeFamily, string> = {
  integer: "integer",
  float: "float",
  integerVector: "integer vector",
  floatVector: "float vector",
  pointer: "pointer",
  other: "other type",
};

const mostTypesUnfolded = 4;

export function chipWidth({ text }: Chip): number {
  return textWidth(text, chipFontSize) + 14;
}

export function chipOf({ name, family }: ValueType): Chip {
  return { text: name, family, folded: false };
}

export function allChips(types: ValueType[] | null): Chip[] {
  if (!types) return [{ text: "any legal type", family: "any", folded: false }];
  return types.length > 0
    ? types.map(chipOf)
    : [{ text: "no type", family: "none", folded: false }];
}

export function isLargeSet(types: ValueType[]): boolean {
  return types.length > mostTypesUnfolded;
}

/** A large set becomes one chip for each family: "14 integer vectors". */
export function foldedChips(types: ValueType[] | null): Chip[] {
  if (!types || !isLargeSet(types)) return allChips(types);
  return [...new Set(types.map(({ family }) => family))].flatMap((family) => {
    const members = types.filter((type) => type.family === family);
    if (members.length === 1) return members.map(chipOf);
    return { text: `${members.length} ${familyNames[family]}s`, family, folded: true };
  });
}

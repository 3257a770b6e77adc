import type { LegalType, TargetTypes } from "../engine/replies.ts";
import type { Cell } from "./Matrix.tsx";

/** One entry for each type that any of the targets has, in the library's order. */
export function typesOfAny(targets: TargetTypes[]): LegalType[] {
  const byName = new Map(targets.flatMap(({ types }) => types.map((one) => [one.type.name, one])));
  return [...byName.values()].sort((left, right) => left.rank - right.rank);
}

export function entryFor(target: TargetTypes, name: string): LegalType | undefined {
  return target.types.find(({ type }) => type.name === name);
}

/** Empty if they are all the modes that the target has. */
export function onlyIn(target: TargetTypes, modes: string[]): string {
  return modes.length < target.modes.length ? `only in ${modes.join(", ")}` : "";
}

/** `restriction` is from `onlyIn`. */
export function cellOf(
  column: number,
  { type }: LegalType,
  claim: string,
  restriction: string,
): Cell {
  const description = restriction ? `${claim}, ${restriction}` : claim;
  return { column, family: type.family, isPartial: restriction !== "", description };
}

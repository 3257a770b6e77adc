import type { ModeTypes, TreeNode, ValueType } from "../engine/replies.ts";
import { allChips } from "./chips.ts";

/** The types of one result in some modes. `modes` is empty when every mode shown agrees. */
export interface TypeRow {
  key: string;
  /** Null for a node's only result. */
  resultIndex: number | null;
  modes: string[];
  /** Null while nothing is known of the result. */
  types: ValueType[] | null;
}

/** The types of each of a node's results. */
export type Results = TreeNode["results"];

/** The modes whose types are worth showing. Null stands for all of them. */
export type ShownModes = string[] | null;

function restrict(groups: ModeTypes[], shown: ShownModes): ModeTypes[] {
  if (!shown) return groups;
  return groups
    .map(({ modes, types }) => ({ modes: modes.filter((mode) => shown.includes(mode)), types }))
    .filter(({ modes }) => modes.length > 0);
}

export function typeRows(results: Results, shown: ShownModes): TypeRow[] {
  return results.flatMap((result, index): TypeRow[] => {
    const resultIndex = results.length > 1 ? index : null;
    if (result.length === 0) return [{ key: `${index}`, resultIndex, modes: [], types: null }];
    const groups = restrict(result, shown);
    return groups.map(({ modes, types }) => ({
      key: `${index} ${modes[0]}`,
      resultIndex,
      modes: groups.length > 1 ? modes : [],
      types,
    }));
  });
}

/** The row in words, for tooltips and screen readers. */
export function describeRow({ resultIndex, modes, types }: TypeRow): string {
  const result = resultIndex === null ? "" : `result ${resultIndex} `;
  const names = allChips(types)
    .map(({ text }) => text)
    .join(" ");
  return result + names + (modes.length > 0 ? ` in ${modes.join(" and ")}` : "");
}

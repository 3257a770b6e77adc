import type { ModeTypes, PatternForm, TreeNode, ValueType } from "../engine/replies.ts";

/** The types of one result in some modes. `modes` is empty when every mode shown agrees. */
export interface TypeRow {
  key: string;
  /** Null for a node's only result. */
  resultIndex: number | null;
  modes: string[];
  types: ValueType[];
}

/** The modes whose types are worth showing. Null stands for all of them. */
export type ShownModes = string[] | null;

/** Without a chosen mode, those in which the form exists. A broken form exists in none. */
export function shownModes(form: PatternForm, chosenMode: string): ShownModes {
  if (chosenMode) return [chosenMode];
  return form.modes.length > 0 ? form.modes : null;
}

function restrict(groups: ModeTypes[], shown: ShownModes): ModeTypes[] {
  if (!shown) return groups;
  return groups
    .map(({ modes, types }) => ({ modes: modes.filter((mode) => shown.includes(mode)), types }))
    .filter(({ modes }) => modes.length > 0);
}

export function typeRows(node: TreeNode, shown: ShownModes): TypeRow[] {
  return node.results.flatMap((result, index) => {
    const groups = restrict(result, shown);
    return groups.map(({ modes, types }) => ({
      key: `${index} ${modes[0]}`,
      resultIndex: node.results.length > 1 ? index : null,
      modes: groups.length > 1 ? modes : [],
      types,
    }));
  });
}

/** The row in words, for tooltips and screen readers. */
export function describeRow({ resultIndex, modes, types }: TypeRow): string {
  const result = resultIndex === null ? "" : `result ${resultIndex} `;
  const names = types.map(({ name }) => name).join(" ") || "no type";
  return result + names + (modes.length > 0 ? ` in ${modes.join(" and ")}` : "");
}

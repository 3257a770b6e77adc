import type { ReactNode } from "react";
import { Select } from "../controls/Select.tsx";
import type { CombineGroup, NamePage } from "../engine/replies.ts";
import { NameBrowser, type NameQuery } from "../names/NameBrowser.tsx";
import { navigate } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { groupIn, withGroup } from "./groups.ts";

const listGroups: Question<CombineGroup[]> = (workspace) => workspace.combineGroups();

function listRules({ filter, selected, offset, limit }: NameQuery): Question<NamePage> {
  return (workspace) => workspace.listCombineRules(filter, selected, offset, limit);
}

export function RuleBrowser(): ReactNode {
  const store = useExplorerStore();
  const filter = useExplorer((state) => state.route.filter);
  const { reply: groups = [] } = useAnswer(listGroups);
  const chosen = groupIn(filter);

  // A group that several combiners have is listed under the first.
  const options = new Map([["", "All rules"]]);
  for (const { name, depth } of groups) {
    if (!options.has(name)) options.set(name, "\u2003".repeat(depth) + name);
  }
  if (!options.has(chosen)) options.set(chosen, chosen);
  return (
    <>
      <div className="toolbar">
        <Select
          label="Group"
          value={chosen}
          options={[...options].map(([value, text]) => ({ value, text }))}
          onChange={(group) => navigate(store, { filter: withGroup(filter, group) })}
        />
      </div>
      <NameBrowser noun="rule" list={listRules} />
    </>
  );
}

import { useMemo } from "react";
import type { Replay } from "../engine/replies.ts";
import { useExplorer } from "../state/context.ts";
import { nodesOf, type Trees } from "../state/nodes.ts";
import { currentReplay, currentStep } from "../state/selectors.ts";
import type { TreeStep } from "../trees/interaction.ts";
import type { Results } from "../types/type-rows.ts";

/** Each node's states, oldest first, after the replay's first `count` steps. */
function statesAfter(trees: Trees, { steps }: Replay, count: number): Map<number, Results[]> {
  const states = new Map<number, Results[]>(
    nodesOf(trees).map(({ node }) => [node.id, [node.results.map(() => [])]]),
  );
  for (const { node, result, types } of steps.slice(0, count).flatMap(({ changes }) => changes)) {
    const own = states.get(node);
    const latest = own?.at(-1);
    if (latest && result < latest.length) own?.push(latest.with(result, types));
  }
  return states;
}

/** The trees' types at the stepper's position. Null while they show their own. */
export function useTreeStep(trees: Trees | null): TreeStep | null {
  const replay = useExplorer(currentReplay);
  const count = useExplorer(currentStep);
  const isStepping = useExplorer((state) => state.route.step !== null);
  return useMemo(() => {
    if (!trees || !replay || count === null) return null;
    const step = replay.steps[count - 1];
    const states = [...statesAfter(trees, replay, count)];
    return {
      results: new Map(states.map(([node, own]) => [node, own.at(-1) ?? []])),
      history: isStepping ? statesAfter(trees, replay, replay.steps.length) : null,
      changed: step?.changes.map(({ node }) => node) ?? [],
      involved: step?.involved ?? [],
      showsMarks: count > (replay.conflict ?? replay.steps.length - 1),
    };
  }, [trees, replay, count, isStepping]);
}

import type { ReactNode } from "react";
import type { PatternDetail } from "../engine/replies.ts";
import { Banner } from "../problems/Banner.tsx";
import { useExplorer } from "../state/context.ts";
import { currentForm, currentStageTree } from "../state/selectors.ts";
import type { ExplorerState } from "../state/store.ts";
import { markLooks } from "../trees/marks.ts";

/** Why the trees on show may not be what the user expects. */
function caveat(state: ExplorerState): string | undefined {
  const { route, stage, detail } = state;
  if (state.patternMissing) return "This pattern is no longer defined. These are its last trees.";
  if (route.stage && stage?.trees.length === 0) return "The pattern does not get to this stage.";
  const tree = currentStageTree(state);
  if (tree) return tree.dropped ? `Dropped: ${tree.dropped}` : undefined;
  const form = currentForm(state);
  if (!form || detail?.row.broken) return undefined;
  if (form.modes.length === 0) return "This form exists in no hardware mode, so it never matches.";
  if (route.mode && !form.modes.includes(route.mode)) {
    return `This form does not exist in ${route.mode}, only in ${form.modes.join(", ")}.`;
  }
  return undefined;
}

/** What must be read with the trees: their worst problem, a caveat, and the pattern's marks. */
export function Banners({ detail: { diagnostics, marks } }: { detail: PatternDetail }): ReactNode {
  const isMissing = useExplorer((state) => state.patternMissing);
  const text = useExplorer(caveat);
  const problem = diagnostics.find(({ severity }) => severity === "error") ?? diagnostics[0];
  return (
    <>
      {problem && !isMissing && (
        <Banner severity={problem.severity} text={problem.remark.message} fixes={problem.fixes} />
      )}
      {text && <Banner severity="warning" text={text} />}
      {marks.map((mark) => (
        <Banner key={mark.text} severity={markLooks[mark.kind].severity} text={mark.text} />
      ))}
    </>
  );
}

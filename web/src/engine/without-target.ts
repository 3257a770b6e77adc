import type { Diagnostic, PatternPage, Workspace } from "../../../wasm/src/index.ts";

const noPatterns: PatternPage = { total: 0, rows: [] };

function keyOf({ code, remark }: Diagnostic): string {
  return JSON.stringify([code, remark.message, remark.place]);
}

/**
 * For a description in which `check` found no target. Summaries and edits build the target model
 * all the same, and what that makes of, say, an MLIR dialect's `Pattern`s is of no use to anyone.
 */
export function withoutTarget(workspace: Workspace): Workspace {
  const checked = new Set(workspace.diagnostics().map(keyOf));
  workspace.buildPatterns();
  const ofModel = new Set(workspace.diagnostics().map(keyOf));
  // The scratch file may yet define one.
  const hasTarget = (): boolean => workspace.summary().target !== "";
  return {
    ...workspace,
    diagnostics: () =>
      workspace
        .diagnostics()
        .filter((each) => checked.has(keyOf(each)) || !ofModel.has(keyOf(each))),
    listPatterns: (...args) => (hasTarget() ? workspace.listPatterns(...args) : noPatterns),
    patternsAt: (...args) => (hasTarget() ? workspace.patternsAt(...args) : noPatterns),
  };
}

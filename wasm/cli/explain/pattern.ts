import type { StageKind, TreeNode, Workspace } from "tdlens";
import type { Explainer, Subject } from "./explainer.ts";
import { type Explanation, formatExplanation, type NodeReason } from "./pattern-text.ts";

const mostOthers = 20;
const stages: StageKind[] = ["inferred", "variants", "perMode"];

function findNames(workspace: Workspace, { name, at }: Subject): string[] {
  if (!at) {
    if (workspace.pattern(name)) return [name];
    // An instruction with no pattern of its own stands for those that select it.
    return workspace
      .patternsProducing(name, true, "", 0, mostOthers + 1)
      .rows.map((row) => row.name);
  }
  for (const column of at.columns) {
    const { rows } = workspace.patternsAt(at.file, at.line, column, mostOthers + 1);
    if (rows.length > 0) return rows.map((row) => row.name);
  }
  return [];
}

function* nodesOf(root: TreeNode | null | undefined): Generator<TreeNode> {
  if (!root) return;
  yield root;
  for (const child of root.children) yield* nodesOf(child);
}

function explain(workspace: Workspace, [name, ...others]: string[]): Explanation | null {
  const pattern = name === undefined ? null : workspace.pattern(name);
  if (!pattern) return null;
  const [form] = pattern.forms;
  const reasons: NodeReason[] = [];
  for (const node of [...nodesOf(form?.source), ...nodesOf(form?.result)]) {
    for (const [result, groups] of node.results.entries()) {
      for (const { modes } of groups) {
        const reason = workspace.why(pattern.row.name, 0, node.id, result, modes[0] ?? "");
        if (reason) reasons.push({ node: node.id, result, modes, reason });
      }
    }
  }
  // A whole tree is worth a line. An order of operands that changes nothing is not.
  const dropped = stages
    .flatMap((stage) => workspace.stage(pattern.row.name, stage)?.trees ?? [])
    .filter((tree) => tree.dropped && tree.result && !pattern.row.broken)
    .map(({ title, dropped }) => ({ title, reason: dropped }));
  return { pattern, reasons, dropped, others };
}

export const explainPattern: Explainer = (workspace, subject) => {
  const data = explain(workspace, findNames(workspace, subject));
  const othersTitle = subject.at ? "Also made by this line" : `${subject.name} is also selected by`;
  return (
    data && {
      data,
      text: formatExplanation(data, othersTitle),
      diagnostics: data.pattern.diagnostics,
    }
  );
};

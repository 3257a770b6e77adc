import { loadCore, type PatternRow, type StageKind, type TreeNode, type Workspace } from "tdlens";
import { type InputOptions, UsageError } from "./arguments.ts";
import { printDiagnostics } from "./diagnostics.ts";
import { type Explanation, formatExplanation, type NodeReason } from "./explanation.ts";
import { resolveInput } from "./input.ts";
import { exitCode, print, printFailure } from "./output.ts";

const mostOthers = 20;
const stages: StageKind[] = ["inferred", "variants", "perMode"];

/** A file may be named by any end of its path that no other file has. */
function findFile(workspace: Workspace, name: string): string {
  const { files } = workspace.summary();
  if (files.includes(name)) return name;
  const ending = `/${name.replace(/^(\.\/)+/, "")}`;
  const [file, ...others] = files.filter((path) => `/${path}`.endsWith(ending));
  if (!file) throw new UsageError(`the input does not include a file \`${name}\``);
  if (others.length > 0) {
    throw new UsageError(`\`${name}\` could be any of ${[file, ...others].join(", ")}`);
  }
  return file;
}

function patternsOnLine(workspace: Workspace, name: string, line: number): PatternRow[] {
  const file = findFile(workspace, name);
  const text = workspace.fileText(file)?.split("\n")[line - 1] ?? "";
  for (const word of text.matchAll(/\S+/g)) {
    const { rows } = workspace.patternsAt(file, line, word.index + 1, mostOthers + 1);
    if (rows.length > 0) return rows;
  }
  return [];
}

function findNames(workspace: Workspace, subject: string): string[] {
  const [, file, line] = /^(.+):(\d+)$/s.exec(subject) ?? [];
  if (!file || workspace.pattern(subject)) return [subject];
  return patternsOnLine(workspace, file, Number(line)).map(({ name }) => name);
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

/** Explains a pattern even if it, or something else in the input, has an error. */
export async function runExplain(subject: string, json: boolean, options: InputOptions) {
  const input = resolveInput(options);
  const workspace = (await loadCore()).open(input);
  workspace.buildPatterns();
  const errors = workspace.diagnostics().filter(({ severity }) => severity === "error");
  printDiagnostics(errors);
  if (workspace.summary().files.length === 0) return exitCode.failure;

  const explanation = explain(workspace, findNames(workspace, subject));
  if (!explanation) {
    printFailure(`there is no pattern \`${subject}\``);
    return errors.length > 0 ? exitCode.failure : exitCode.usage;
  }
  printDiagnostics(explanation.pattern.diagnostics.filter(({ severity }) => severity !== "error"));
  print(json ? `${JSON.stringify(explanation)}\n` : formatExplanation(explanation));
  return errors.length > 0 ? exitCode.failure : exitCode.success;
}

import type { CombineNode, CombineRule, ExplainedCombineStep, Workspace } from "tdlens";
import { printable } from "../diagnostics.ts";
import type { Explainer, Subject } from "./explainer.ts";
import { formatPlace, section } from "./lines.ts";

function findName(workspace: Workspace, { name, at }: Subject): string | undefined {
  if (!at) return name;
  return at.columns.flatMap((column) => workspace.combineRulesAt(at.file, at.line, column))[0];
}

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

function formatNode({ label, operands, name, isRoot, fragment, flags }: CombineNode): string {
  const texts = operands.map(({ text, type }) => (type ? `${text}: ${type}` : text));
  const remarks = [isRoot && "root", name && `$${name}`, fragment && `from ${fragment}`, ...flags];
  const remark = remarks.filter(Boolean).join(", ");
  return [label, texts.join(", "), remark && ` (${remark})`].filter(Boolean).join(" ");
}

/** A value has one reason, however often it is mentioned. */
function formatReasons(nodes: CombineNode[]): string[] {
  const reasons = nodes
    .flatMap(({ operands }) => operands)
    .map(({ why }) => [
      why.summary,
      ...why.links.flatMap(({ text, citations }) => [
        `  ${text}`,
        ...citations.map((each) => `    ${formatPlace(each.place)}: ${each.label}: ${each.text}`),
      ]),
    ]);
  return [...new Map(reasons.map((lines) => [lines[0], lines])).values()].flat();
}

function formatOrder({ order }: CombineNode): string[] {
  if (!order) return [];
  const { written, swapped, swappedIn } = order;
  const verdict = swappedIn === null ? "but not" : `and, in form ${swappedIn + 1},`;
  return [`matches \`${written}\` ${verdict} \`${swapped}\``];
}

function formatStep({ step, meaning }: ExplainedCombineStep): string[] {
  const text = [step.opcode, ...step.arguments.map(({ value }) => value)].join(", ");
  return [`${text}  // ${meaning}`, ...indent(step.code ? step.code.split("\n") : [])];
}

function formatRule(rule: CombineRule): string {
  const { nodes, forms } = rule;
  const lines = [
    `${formatPlace(rule.place)}: ${rule.name}`,
    ...rule.uses.map(({ combiner, id }) => `  rule ${id} of ${combiner}`),
    ...rule.predicates.map(({ name }) => `  needs ${name}`),
    ...section("Match", nodes.filter((node) => node.isMatched).map(formatNode)),
    ...section("Apply", nodes.filter((node) => !node.isMatched).map(formatNode)),
    ...section(
      "Classes",
      rule.classes.map((names) => names.map((name) => `$${name}`).join(" ")),
    ),
    ...section("Why", formatReasons(nodes)),
    ...section("Operand orders", nodes.flatMap(formatOrder)),
    ...section("Program", rule.program.flatMap(formatStep)),
    ...section("Other forms", forms.map((title, index) => `${index + 1}. ${title}`).slice(1)),
  ];
  return printable(`${lines.join("\n")}\n`);
}

export const explainCombineRule: Explainer = (workspace, subject) => {
  const name = findName(workspace, subject);
  const rule = name === undefined ? null : workspace.combineRule(name, 0);
  return rule && { data: rule, text: formatRule(rule), diagnostics: rule.diagnostics };
};

import type { NamePage, NeonIntrinsic, NeonSlot, TreeNode, Workspace } from "tdlens";
import { printable } from "../diagnostics.ts";
import type { Explainer, Subject } from "./explainer.ts";
import { formatPlace, section } from "./lines.ts";

/** What `tdlens explain --json` prints. */
interface Explanation {
  intrinsic: NeonIntrinsic;
  callees: NamePage;
  callers: NamePage;
}

const mostCalls = 20;

function findName(workspace: Workspace, { name, at }: Subject): string | null {
  if (!at) return name;
  for (const column of at.columns) {
    const found = workspace.neonIntrinsicAt(at.file, at.line, column, "");
    if (found !== null) return found;
  }
  return null;
}

function aligned(rows: string[][]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows.map((row) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  "));
}

function slotRow({ title, written, type, letters, inherited }: NeonSlot): string[] {
  const reasons = letters.map(({ letter, meaning }) => `\`${letter}\` ${meaning}`);
  if (inherited) reasons.push(`stays ${inherited}`);
  return [title, written, type.name, reasons.join("; ")];
}

function treeRows(node: TreeNode, depth = 0): string[][] {
  const label = [node.label, node.name && `$${node.name}`].filter(Boolean).join(" ");
  return [
    ["  ".repeat(depth) + label, node.results[0]?.[0]?.types[0]?.name ?? ""],
    ...node.marks.map(({ kind, text }) => ["", `${kind}: ${text}`]),
    ...node.children.flatMap((child) => treeRows(child, depth + 1)),
  ];
}

function withRest(lines: string[], total: number): string[] {
  return total > lines.length ? [...lines, `and ${total - lines.length} more`] : lines;
}

function namesOn({ rows, total }: NamePage): string[] {
  const names = rows.map(({ name }) => name);
  return withRest(names, total);
}

function format({ intrinsic, callees, callers }: Explanation): string {
  const { id, signature, record, place, isMacro, archGuard, targetGuard } = intrinsic;
  const { bases, slots, checks, tree, forms, signatures, signatureCount } = intrinsic;
  const signatureRows = signatures.map(({ id, base, types: [result, ...parameters] }) => [
    base,
    result?.name ?? "",
    `${id}(${parameters.map(({ name }) => name).join(", ")})`,
  ]);
  const lines = [
    `${formatPlace(place)}: ${id}`,
    `  ${signature}`,
    `  a ${isMacro ? "macro" : "function"}, made by ${record}`,
    ...(archGuard ? [`  only if ${archGuard}`] : []),
    ...(targetGuard ? [`  needs ${targetGuard}`] : []),
    ...checks.map(({ label }) => `  ${label}`),
    ...section("Types", aligned([...bases, ...slots].map(slotRow))),
    ...section("Operation", aligned(treeRows(tree))),
    ...forms.flatMap(({ title, texts }) => {
      const code = texts.map(({ text }) => text).join("");
      return section(`C for ${title}`, code.trimEnd().split("\n"));
    }),
    ...section("Calls", namesOn(callees)),
    ...section("Called by", namesOn(callers)),
    ...section(`All that ${record} makes`, withRest(aligned(signatureRows), signatureCount)),
  ];
  return printable(`${lines.join("\n")}\n`);
}

export const explainNeonIntrinsic: Explainer = (workspace, subject) => {
  const name = findName(workspace, subject);
  const intrinsic = name === null ? null : workspace.neonIntrinsic(name);
  if (!intrinsic) return null;
  const data: Explanation = {
    intrinsic,
    callees: workspace.neonCallees(intrinsic.id, 0, mostCalls),
    callers: workspace.neonCallers(intrinsic.id, 0, mostCalls),
  };
  return { data, text: format(data), diagnostics: intrinsic.diagnostics };
};

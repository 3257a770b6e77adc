import type { Diagnostic, TreeNode } from "../engine/replies.ts";
import { currentDoc } from "../state/files.ts";
import { nodeTitle } from "../state/nodes.ts";
import { currentDiagnostics, currentModes, currentTrees } from "../state/selectors.ts";
import type { ExplorerState } from "../state/store.ts";
import { baseName, scratchFile } from "../text/places.ts";
import { placeIn } from "../text/tracking.ts";
import { describeRow, type ShownModes, typeRows } from "../types/type-rows.ts";

const problemsListed = 10;

/** Longer than any run of backticks in the text, so that nothing in it can become markup. */
function fenceFor(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((longest, run) => Math.max(longest, run.length + 1), least));
}

function code(text: string): string {
  const fence = fenceFor(text, 1);
  const space = fence.length > 1 ? " " : "";
  return fence + space + text.replace(/[\r\n]/g, " ") + space + fence;
}

function block(title: string, language: string, text: string): string[] {
  if (!text.trim()) return [];
  const fence = fenceFor(text, 3);
  return [`${title}:`, `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`];
}

function outline(node: TreeNode, modes: ShownModes, indent = ""): string[] {
  const types = typeRows(node.results, modes)
    .filter((row) => row.types)
    .map(describeRow);
  return [
    indent + [nodeTitle(node), types.join("; ")].filter(Boolean).join("  "),
    ...node.children.flatMap((child) => outline(child, modes, `${indent}  `)),
  ];
}

function patternParts(state: ExplorerState): string[] {
  const { detail, route } = state;
  const trees = currentTrees(state);
  if (route.view !== "patterns" || !detail) return [];
  const typed = (node?: TreeNode | null): string =>
    node ? outline(node, currentModes(state)).join("\n") : "";
  return [
    ...block("As written", "", `${detail.row.source}\n${detail.row.result}`),
    ...block("Source", "", typed(trees?.source)),
    ...block("Result", "", typed(trees?.result)),
  ];
}

function problemLines(
  { texts }: ExplorerState,
  { severity, code, remark, notes }: Diagnostic,
): string[] {
  return [remark, ...notes].map(({ place, message }, rank) => {
    const at = place && placeIn(texts, place);
    const where = at ? `${baseName(at.file)}:${at.line}:${at.column}: ` : "";
    return rank === 0 ? `${where}${severity}: ${message} [${code}]` : `${where}note: ${message}`;
  });
}

/** What is on show, for a bug report. The scratch text is there only beside a `patch`, even an empty one. */
export function markdownOf(
  state: ExplorerState,
  link: string | null,
  patch: string | null,
): string {
  const { route, detail } = state;
  const subject = route.view === "patterns" ? route.pattern : route.item;
  const errors = currentDiagnostics(state).filter(({ severity }) => severity === "error");
  const problems =
    errors.length > 0 || route.view !== "patterns" ? errors : (detail?.diagnostics ?? []);
  const title = [subject, route.target].filter(Boolean).map(code).join(" in ");
  const parts = [
    `${title}${route.mode && `, mode ${code(route.mode)}`}, as tdlens for LLVM ${LLVM_VERSION} reads it${link ? ` ([open](<${link}>))` : ""}.`,
    ...patternParts(state),
    ...block(
      "Problems",
      "",
      problems
        .slice(0, problemsListed)
        .flatMap((each) => problemLines(state, each))
        .join("\n"),
    ),
    ...block(
      "Scratch file",
      "tablegen",
      patch === null ? "" : String(currentDoc(state, scratchFile)),
    ),
    ...block("Edits", "diff", patch ?? ""),
  ];
  return `${parts.join("\n\n")}\n`;
}

import { useMemo } from "react";
import type { CodeViewProps } from "../editor/CodeView.tsx";
import type { Mark } from "../editor/marks.ts";
import type { Problem } from "../editor/problems.ts";
import type { Diagnostic, Fix, Remark, Severity, TreeNode } from "../engine/replies.ts";
import { languageService } from "../language/service.tsx";
import { hoverText, moveCaret } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { mostProblemsShown } from "../state/diagnostics.ts";
import { applyFix } from "../state/edits.ts";
import { nodesOf, type Trees } from "../state/nodes.ts";
import { currentDiagnostics, currentNode, currentTrees } from "../state/selectors.ts";
import { placeIn } from "../text/tracking.ts";

function nodeMarks(node: TreeNode): Mark[] {
  return node.origins.map(({ role, place }, rank) => ({
    kind: rank === 0 || role === "node" ? "node" : "origin",
    place,
  }));
}

function nameMarks(trees: Trees, name: string): Mark[] {
  return nodesOf(trees)
    .filter(({ node }) => node.name === name)
    .flatMap(({ node }) => node.origins)
    .filter(({ role, text }) => role === "node" || text.endsWith(`$${name}`))
    .map(({ place }) => ({ kind: "name", place }));
}

function problemsIn(all: Diagnostic[], file: string, onFix: (fix: Fix) => void): Problem[] {
  function problem(severity: Severity, { message, place }: Remark, fixes: Fix[]): Problem[] {
    const actions = fixes.map((fix) => ({ name: fix.title, apply: () => onFix(fix) }));
    return place?.file === file ? [{ severity, message, place, fixes: actions }] : [];
  }
  return [
    ...all.flatMap(({ severity, remark, fixes }) => problem(severity, remark, fixes)),
    ...all.flatMap(({ notes }) => notes.flatMap((note) => problem("note", note, []))),
  ].slice(0, mostProblemsShown);
}

type LinkedProps = Required<
  Pick<
    CodeViewProps,
    "marks" | "problems" | "reveal" | "language" | "locate" | "onCaret" | "onHover"
  >
>;

/** The props that tie an editor showing `file` to the selection, in both directions. */
export function useLinkedEditor(file: string): LinkedProps {
  const store = useExplorerStore();
  const statement = useExplorer((state) => (state.patternMissing ? null : state.detail?.row.place));
  const trees = useExplorer(currentTrees);
  const node = useExplorer(currentNode);
  const hoveredName = useExplorer((state) => state.hoveredName);
  const reveal = useExplorer((state) => (state.reveal?.place.file === file ? state.reveal : null));
  const diagnostics = useExplorer(currentDiagnostics);

  const marks = useMemo(() => {
    const all: Mark[] = [];
    if (statement) all.push({ kind: "statement", place: statement });
    if (node) all.push(...nodeMarks(node));
    if (trees && hoveredName) all.push(...nameMarks(trees, hoveredName));
    if (reveal?.marked) all.push({ kind: "link", place: reveal.place });
    return all.filter(({ place }) => place.file === file);
  }, [file, statement, trees, node, hoveredName, reveal]);

  return {
    marks,
    problems: useMemo(
      () => problemsIn(diagnostics, file, (fix) => applyFix(store, fix)),
      [store, diagnostics, file],
    ),
    reveal,
    language: useMemo(() => languageService(store, file), [store, file]),
    locate: (place) => placeIn(store.getState().texts, place),
    onCaret: (caret, isTyping) => moveCaret(store, caret, isTyping),
    onHover: (caret) => hoverText(store, caret),
  };
}

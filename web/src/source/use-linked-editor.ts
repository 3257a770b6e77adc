import { useMemo } from "react";
import type { CodeViewProps } from "../editor/CodeView.tsx";
import type { Mark } from "../editor/marks.ts";
import type { Problem } from "../editor/problems.ts";
import type { Diagnostic, PatternForm, TreeNode } from "../engine/replies.ts";
import { hoverText, moveCaret } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { nodesOf } from "../state/nodes.ts";
import { currentDiagnostics, currentForm, currentNode } from "../state/selectors.ts";

function nodeMarks(node: TreeNode): Mark[] {
  return node.origins.map(({ role, place }, rank) => ({
    kind: rank === 0 || role === "node" ? "node" : "origin",
    place,
  }));
}

function nameMarks(form: PatternForm, name: string): Mark[] {
  return nodesOf(form)
    .filter(({ node }) => node.name === name)
    .flatMap(({ node }) => node.origins)
    .filter(({ role, text }) => role === "node" || text.endsWith(`$${name}`))
    .map(({ place }) => ({ kind: "name", place }));
}

function problemsIn(diagnostics: Diagnostic[], file: string | null): Problem[] {
  return [
    ...diagnostics.map(({ severity, remark }) => ({ severity, ...remark })),
    ...diagnostics.flatMap(({ notes }) =>
      notes.map((note) => ({ severity: "note" as const, ...note })),
    ),
  ].flatMap(({ severity, message, place }) =>
    place?.file === file ? { severity, message, place } : [],
  );
}

type LinkedProps = Required<
  Pick<CodeViewProps, "marks" | "problems" | "reveal" | "onCaret" | "onHover">
>;

/** The props that tie an editor showing `file` to the selection, in both directions. */
export function useLinkedEditor(file: string | null): LinkedProps {
  const store = useExplorerStore();
  const statement = useExplorer((state) => (state.patternMissing ? null : state.detail?.row.place));
  const form = useExplorer(currentForm);
  const node = useExplorer(currentNode);
  const hoveredName = useExplorer((state) => state.hoveredName);
  const reveal = useExplorer((state) => (state.reveal?.place.file === file ? state.reveal : null));
  const diagnostics = useExplorer(currentDiagnostics);

  const marks = useMemo(() => {
    const all: Mark[] = [];
    if (statement) all.push({ kind: "statement", place: statement });
    if (node) all.push(...nodeMarks(node));
    if (form && hoveredName) all.push(...nameMarks(form, hoveredName));
    if (reveal?.marked) all.push({ kind: "link", place: reveal.place });
    return all.filter(({ place }) => place.file === file);
  }, [file, statement, form, node, hoveredName, reveal]);

  return {
    marks,
    problems: useMemo(() => problemsIn(diagnostics, file), [diagnostics, file]),
    reveal,
    onCaret: (caret) => moveCaret(store, caret),
    onHover: (caret) => hoverText(store, caret),
  };
}

import { diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { StateEffect } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView } from "@codemirror/view";
import type { Place, Severity } from "../engine/replies.ts";
import { rangeOf } from "../text/offsets.ts";
import { decorationField } from "./decoration-field.ts";

export interface Problem {
  severity: Severity;
  message: string;
  place: Place;
  fixes: { name: string; apply: () => void }[];
}

const replaceMessages = StateEffect.define<DecorationSet>();
export const inlineMessageField = decorationField(replaceMessages);

/** Underlines each problem, and writes the first of each line out beneath it. */
export function showProblems(view: EditorView, problems: Problem[]): void {
  const shown = diagnosticCount(view.state) + view.state.field(inlineMessageField).size;
  if (shown + problems.length === 0) return;
  const { doc } = view.state;
  const underlines = problems.map(({ severity, message, place, fixes }) => ({
    ...rangeOf(doc, place),
    severity: severity === "note" ? ("info" as const) : severity,
    message,
    actions: fixes,
  }));

  const messages = new Map<number, Decoration>();
  for (const { from, severity, message } of underlines) {
    const lineStart = doc.lineAt(from).from;
    if (messages.has(lineStart)) continue;
    const attributes = { "data-message": message, "data-severity": severity };
    messages.set(lineStart, Decoration.line({ attributes }));
  }
  const ranges = [...messages].map(([lineStart, message]) => message.range(lineStart));
  view.dispatch(setDiagnostics(view.state, underlines), {
    effects: replaceMessages.of(Decoration.set(ranges, true)),
  });
}

import { setDiagnostics } from "@codemirror/lint";
import { StateEffect } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView } from "@codemirror/view";
import type { Place, Severity } from "../engine/replies.ts";
import { decorationField } from "./decoration-field.ts";
import { rangeOf } from "./offsets.ts";

export interface Problem {
  severity: Severity;
  message: string;
  place: Place;
}

const replaceMessages = StateEffect.define<DecorationSet>();
export const inlineMessageField = decorationField(replaceMessages);

/** Underlines each problem, and writes the first of each line out beneath it. */
export function showProblems(view: EditorView, problems: Problem[]): void {
  const { doc } = view.state;
  const underlines = problems.map(({ severity, message, place }) => ({
    ...rangeOf(doc, place),
    severity: severity === "note" ? ("info" as const) : severity,
    message,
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

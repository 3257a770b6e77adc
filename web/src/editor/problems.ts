import { diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Place, Severity } from "../engine/replies.ts";
import { rangeOf } from "../text/offsets.ts";

export interface Problem {
  severity: Severity;
  message: string;
  place: Place;
  fixes: { name: string; apply: () => void }[];
}

interface InlineMessage {
  from: number;
  severity: string;
  message: string;
}

/** The core's messages put code between backticks. */
function render(message: string, fill: (part: HTMLElement, text: string) => void): HTMLElement {
  const whole = document.createElement("div");
  for (const [index, text] of message.split(/`([^`]*)`/).entries()) {
    fill(whole.appendChild(document.createElement(index % 2 === 1 ? "code" : "span")), text);
  }
  return whole;
}

class MessageWidget extends WidgetType {
  readonly shown: InlineMessage;

  constructor(shown: InlineMessage) {
    super();
    this.shown = shown;
  }

  override eq({ shown }: MessageWidget): boolean {
    return shown.message === this.shown.message && shown.severity === this.shown.severity;
  }

  /** The style sheet draws the words, which keeps them out of the file's own text. */
  override toDOM(): HTMLElement {
    const box = document.createElement("div");
    box.className = "inline-message";
    box.dataset.severity = this.shown.severity;
    box.append(render(this.shown.message, (part, text) => part.setAttribute("data-text", text)));
    return box;
  }
}

const replaceMessages = StateEffect.define<InlineMessage[]>();

function firstOfEachLine(state: EditorState): DecorationSet {
  const widgets = new Map<number, Decoration>();
  for (const shown of state.field(inlineMessageField)) {
    const end = state.doc.lineAt(shown.from).to;
    if (widgets.has(end)) continue;
    widgets.set(end, Decoration.widget({ widget: new MessageWidget(shown), block: true, side: 1 }));
  }
  return Decoration.set(
    [...widgets].map(([end, widget]) => widget.range(end)),
    true,
  );
}

export const inlineMessageField: StateField<InlineMessage[]> = StateField.define<InlineMessage[]>({
  create: () => [],
  update(messages, { effects, changes }) {
    const replacement = effects.find((effect) => effect.is(replaceMessages));
    if (replacement || changes.empty) return replacement?.value ?? messages;
    return messages.map((shown) => ({ ...shown, from: changes.mapPos(shown.from) }));
  },
  provide: (field) => EditorView.decorations.compute([field], firstOfEachLine),
});

/** Underlines each problem, and writes the first of each line out beneath it. */
export function showProblems(view: EditorView, problems: Problem[]): void {
  const shown = diagnosticCount(view.state) + view.state.field(inlineMessageField).length;
  if (shown + problems.length === 0) return;
  const underlines = problems.map(({ severity, message, place, fixes }) => ({
    ...rangeOf(view.state.doc, place),
    severity: severity === "note" ? ("info" as const) : severity,
    message,
    renderMessage: () => render(message, (part, text) => part.append(text)),
    actions: fixes,
  }));
  view.dispatch(setDiagnostics(view.state, underlines), {
    effects: replaceMessages.of(underlines),
  });
}

import "./editor.css";
import { Annotation } from "@codemirror/state";
import { EditorView, placeholder as showPlaceholder, type ViewUpdate } from "@codemirror/view";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Place } from "../engine/replies.ts";
import type { Caret } from "../state/places.ts";
import { type Mark, showMarks } from "./marks.ts";
import { caretAt } from "./offsets.ts";
import { type Problem, showProblems } from "./problems.ts";
import { scrollToPlace } from "./scroll.ts";
import { editorSetup } from "./setup.ts";

export interface CodeViewProps {
  label: string;
  text: string;
  placeholder?: string;
  wrapped?: boolean;
  marks?: Mark[];
  problems?: Problem[];
  /** Scrolled to whenever this object changes. */
  reveal?: { place: Place } | null;
  /** Without it the text is read-only. */
  onEdit?: (text: string) => void;
  onCaret?: (caret: Caret) => void;
  onHover?: (caret: Caret | null) => void;
}

/** Tells a change of the `text` prop from one that the user made. */
const fromProps = Annotation.define<true>();

/** CodeMirror as a component. Give it a new `key` to show another file. */
export function CodeView(props: CodeViewProps): ReactNode {
  const { label, text, placeholder, wrapped, marks, problems, reveal } = props;
  const { onEdit, onCaret, onHover } = props;
  const readOnly = !onEdit;
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView | null>(null);

  const initialText = useEffectEvent(() => text);
  const onUpdate = useEffectEvent(({ state, transactions, docChanged }: ViewUpdate) => {
    if (transactions.some((transaction) => transaction.annotation(fromProps))) return;
    if (docChanged) onEdit?.(state.doc.toString());
    if (docChanged || transactions.some((transaction) => transaction.isUserEvent("select"))) {
      onCaret?.(caretAt(state.doc, state.selection.main.head));
    }
  });
  const onPointer = useEffectEvent((event: PointerEvent, editor: EditorView) => {
    // Bare space is the line's own element. Variables are coloured, so they have theirs.
    const isOnToken = event.type === "pointermove" && event.target instanceof HTMLSpanElement;
    const offset = isOnToken ? editor.posAtCoords(event) : null;
    onHover?.(offset === null ? null : caretAt(editor.state.doc, offset));
  });

  useEffect(() => {
    if (!host.current) return;
    const editor = new EditorView({
      parent: host.current,
      doc: initialText(),
      extensions: [
        editorSetup(label, readOnly),
        placeholder ? showPlaceholder(placeholder) : [],
        wrapped ? EditorView.lineWrapping : [],
        EditorView.updateListener.of(onUpdate),
        EditorView.domEventObservers({ pointermove: onPointer, pointerleave: onPointer }),
      ],
    });
    setView(editor);
    return () => editor.destroy();
  }, [label, readOnly, placeholder, wrapped]);

  useEffect(() => {
    if (!view || view.state.doc.eq(view.state.toText(text))) return;
    const changes = { from: 0, to: view.state.doc.length, insert: text };
    view.dispatch({ changes, annotations: fromProps.of(true) });
  }, [view, text]);
  useEffect(() => {
    if (view && marks) showMarks(view, marks);
  }, [view, marks]);
  useEffect(() => {
    if (view && problems) showProblems(view, problems);
  }, [view, problems]);
  useEffect(() => {
    if (view && reveal) scrollToPlace(view, reveal.place);
  }, [view, reveal]);

  return <div ref={host} className="code-view" />;
}

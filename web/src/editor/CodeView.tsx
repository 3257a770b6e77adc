import "./editor.css";
import { isolateHistory, redoDepth, undoDepth } from "@codemirror/commands";
import { Annotation, type ChangeSet, EditorState, type Text } from "@codemirror/state";
import { EditorView, placeholder as showPlaceholder, type ViewUpdate } from "@codemirror/view";
import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Place } from "../engine/replies.ts";
import { changesTo } from "../text/diff.ts";
import { caretAt } from "../text/offsets.ts";
import type { Caret } from "../text/places.ts";
import { completion } from "./completion.ts";
import type { LanguageService } from "./language-service.ts";
import { type Mark, showMarks } from "./marks.ts";
import { definitions, hovers } from "./navigation.ts";
import { type Problem, showProblems } from "./problems.ts";
import { scrollToPlace } from "./scroll.ts";
import { editorSetup } from "./setup.ts";

export interface CodeViewProps {
  label: string;
  /** Each file keeps its own undo history and caret. */
  file?: string;
  doc: Text;
  /** The text before any edit that this view has not seen, so that those can be undone too. */
  firstDoc?: Text;
  placeholder?: string;
  wrapped?: boolean;
  marks?: Mark[];
  problems?: Problem[];
  /** Scrolled to whenever this object changes. */
  reveal?: { place: Place; takesFocus?: boolean } | null;
  /** Says where a place is in `doc`. */
  locate?: (place: Place) => Place;
  /** Gives hovers, definitions and completions. It must stay the same for one `file`. */
  language?: LanguageService;
  /** Without it the text is read-only. */
  onEdit?: (changes: ChangeSet) => void;
  onCaret?: (caret: Caret, isTyping: boolean) => void;
  onHover?: (caret: Caret | null) => void;
}

/** Tells a change of the `doc` prop from one that the user made. */
const fromProps = Annotation.define<true>();

/** CodeMirror as a component. */
export function CodeView(props: CodeViewProps): ReactNode {
  const { label, file = "", doc, firstDoc, placeholder, wrapped, marks, problems, reveal } = props;
  const { language, locate, onEdit, onCaret, onHover } = props;
  const readOnly = !onEdit;
  const host = useRef<HTMLDivElement>(null);
  const [editedStates] = useState(() => new Map<string, EditorState>());
  const [opened, setOpened] = useState<{ file: string; view: EditorView } | null>(null);
  const view = opened?.file === file ? opened.view : null;

  const initialDoc = useEffectEvent(() => firstDoc ?? doc);
  const languageSupport = useEffectEvent(() =>
    language ? [hovers(language), definitions(language), completion(language)] : [],
  );
  const located = useEffectEvent(<T extends { place: Place }>(item: T): T => {
    return locate ? { ...item, place: locate(item.place) } : item;
  });
  const onUpdate = useEffectEvent(({ state, transactions, changes, docChanged }: ViewUpdate) => {
    if (transactions.some((transaction) => transaction.annotation(fromProps))) return;
    if (docChanged) onEdit?.(changes);
    if (docChanged || transactions.some((transaction) => transaction.isUserEvent("select"))) {
      onCaret?.(caretAt(state.doc, state.selection.main.head), docChanged);
    }
  });
  const onPointer = useEffectEvent((event: PointerEvent, editor: EditorView) => {
    // Bare space is the line's own element. Variables are coloured, so they have theirs.
    const isOnToken = event.type === "pointermove" && event.target instanceof HTMLSpanElement;
    const offset = isOnToken ? editor.posAtCoords(event) : null;
    onHover?.(offset === null ? null : caretAt(editor.state.doc, offset));
  });

  // In the same task as the change of file, so that no key goes to the editor before.
  useLayoutEffect(() => {
    if (!host.current) return;
    const state =
      editedStates.get(file) ??
      EditorState.create({
        doc: initialDoc(),
        extensions: [
          editorSetup(label, readOnly),
          languageSupport(),
          placeholder ? showPlaceholder(placeholder) : [],
          wrapped ? EditorView.lineWrapping : [],
          EditorView.updateListener.of(onUpdate),
          EditorView.domEventObservers({ pointermove: onPointer, pointerleave: onPointer }),
        ],
      });
    const scrollTo = EditorView.scrollIntoView(state.selection.main.head, { y: "center" });
    const editor = new EditorView({ parent: host.current, state, scrollTo });
    setOpened({ file, view: editor });
    return () => {
      const { state: last } = editor;
      if (undoDepth(last) + redoDepth(last) > 0) editedStates.set(file, last);
      editor.destroy();
    };
  }, [editedStates, file, label, readOnly, placeholder, wrapped]);

  useEffect(() => {
    if (!view || view.state.doc.eq(doc)) return;
    const annotations = [fromProps.of(true), isolateHistory.of("full")];
    view.dispatch({ changes: changesTo(doc, view.state.doc), annotations });
  }, [view, doc]);
  useEffect(() => {
    if (view && marks) showMarks(view, marks.map(located));
  }, [view, marks]);
  useEffect(() => {
    if (view && problems) showProblems(view, problems.map(located));
  }, [view, problems]);
  useEffect(() => {
    if (!view || !reveal) return;
    scrollToPlace(view, located(reveal).place);
    if (reveal.takesFocus) view.focus();
  }, [view, reveal]);

  return <div ref={host} className="code-view" />;
}

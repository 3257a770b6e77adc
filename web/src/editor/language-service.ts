import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { TooltipView } from "@codemirror/view";
import type { Completions } from "../engine/replies.ts";
import { caretAt } from "../text/offsets.ts";
import type { Caret } from "../text/places.ts";

export interface Word {
  text: string;
  start: Caret;
  from: number;
  to: number;
}

/** What an editor asks about its text. A question to a worker that has been left is never answered. */
export interface LanguageService {
  /** Null if there is nothing to tell. */
  describe: (word: Word) => Promise<(() => TooltipView) | null>;
  goToDefinition: (word: Word) => void;
  /** Returns to where the last `goToDefinition` started. */
  goBack: () => void;
  /** `before` is the text up to the caret. */
  complete: (before: string) => Promise<Completions | null>;
}

/** The word that touches an offset, unless it is in a comment. */
export function wordAt(state: EditorState, offset: number): Word | null {
  const range = state.wordAt(offset);
  if (!range || syntaxTree(state).resolveInner(range.from, 1).name === "comment") return null;
  const { from, to } = range;
  return { text: state.sliceDoc(from, to), start: caretAt(state.doc, from), from, to };
}

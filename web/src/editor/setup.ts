import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { markField } from "./marks.ts";
import { inlineMessageField } from "./problems.ts";
import { tablegen } from "./tablegen-language.ts";

const highlighting = HighlightStyle.define([
  { tag: tags.comment, color: "var(--syntax-comment)" },
  { tag: [tags.keyword, tags.typeName], color: "var(--syntax-keyword)" },
  { tag: tags.string, color: "var(--syntax-string)" },
  { tag: tags.number, color: "var(--syntax-number)" },
  { tag: tags.meta, color: "var(--syntax-operator)" },
  { tag: tags.special(tags.variableName), color: "var(--syntax-variable)" },
]);

/** Tab is left unbound, so that the keyboard can always leave the editor. */
export function editorSetup(label: string, readOnly: boolean): Extension {
  return [
    tablegen,
    syntaxHighlighting(highlighting),
    lineNumbers(),
    highlightSpecialChars(),
    bracketMatching(),
    history(),
    search({ top: true }),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
    markField,
    inlineMessageField,
    EditorState.readOnly.of(readOnly),
    EditorView.contentAttributes.of({
      "aria-label": label,
      tabindex: "0",
      // A read-only file keeps its caret, but must not raise a phone's keyboard.
      inputmode: readOnly ? "none" : "text",
    }),
  ];
}

import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { type Extension, StateField } from "@codemirror/state";
import type { LanguageService } from "./language-service.ts";

/** The worker answers in order, so a question asked at once would hold up the types of the next key. */
const typingPauseMs = 200;

/** Text that arrives a word at a time, as from dictation or a phone's keyboard, needs no help. */
const isKeyByKey = StateField.define<boolean>({
  create: () => false,
  update(before, { changes }) {
    let inserted = 0;
    changes.iterChangedRanges((_from, _to, from, to) => {
      inserted += to - from;
    });
    return changes.empty ? before : inserted <= 1;
  },
});

/** Resolves to false if the text changes first. */
function pause(context: CompletionContext): Promise<boolean> {
  return new Promise((resolve) => {
    context.addEventListener("abort", () => resolve(false), { onDocChange: true });
    setTimeout(() => resolve(true), typingPauseMs);
  });
}

/** Nothing is selected when the list opens, so Enter is a newline until the user moves into it. */
export function completion(service: LanguageService): Extension {
  async function source(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    const isTypingWord = state.field(isKeyByKey) && context.matchBefore(/[\w.!$]/);
    if (!explicit && !(isTypingWord && (await pause(context)))) return null;
    const found = await service.complete(state.sliceDoc(0, pos));
    if (!found) return null;
    const from = pos - found.typed;
    // A word that is complete needs no list.
    if (!explicit && found.options[0]?.label === state.sliceDoc(from, pos)) return null;
    const options = found.options.map(({ kind, label, detail }) => ({ type: kind, label, detail }));
    return { from, options, filter: false };
  }
  const list = autocompletion({
    override: [source],
    selectOnOpen: false,
    activateOnTypingDelay: 0,
    interactionDelay: 0,
  });
  return [isKeyByKey, list];
}

// Answers an editor's questions from the worker, which may not have read the latest edits.
import type { TooltipView } from "@codemirror/view";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { LanguageService, Word } from "../editor/language-service.ts";
import type { Insight, Place } from "../engine/replies.ts";
import { reveal } from "../state/actions.ts";
import { ExplorerContext } from "../state/context.ts";
import type { ExplorerStore } from "../state/store.ts";
import type { Position } from "../text/places.ts";
import { movePosition, track } from "../text/tracking.ts";
import { HoverCard, type HoverCardProps } from "./HoverCard.tsx";
import { findTypedNode } from "./typed-node.ts";

const completionsOffered = 50;

/** Where each jump to a definition started. The source and scratch editors share them. */
const departures = new WeakMap<ExplorerStore, Place[]>();

async function insightInto(
  store: ExplorerStore,
  position: Position,
  word: string,
): Promise<Insight | null> {
  const { snapshot, texts, route } = store.getState();
  if (!snapshot) return null;
  const { file, line, column } = movePosition(position, texts, snapshot.target.texts());
  const instance = (route.view !== "patterns" && route.item) || route.pattern;
  return snapshot.ask((workspace) => workspace.insightAt(file, line, column, word, instance));
}

function cardView(store: ExplorerStore, props: HoverCardProps): TooltipView {
  const dom = document.createElement("div");
  const root = createRoot(dom);
  // The editor measures the card as soon as it has it.
  flushSync(() =>
    root.render(
      <ExplorerContext value={store}>
        <HoverCard {...props} />
      </ExplorerContext>,
    ),
  );
  // The editor may drop it while React is at work.
  return { dom, destroy: () => queueMicrotask(() => root.unmount()) };
}

export function languageService(store: ExplorerStore, file: string): LanguageService {
  const jumps = departures.get(store) ?? [];
  departures.set(store, jumps);

  async function describe({ text, start }: Word): Promise<(() => TooltipView) | null> {
    const position = { file, ...start };
    const insight = await insightInto(store, position, text);
    const typed = await findTypedNode(store, position, insight?.instance ?? null);
    if (!typed && !insight?.heading.length) return null;
    return () => cardView(store, { insight, typed });
  }

  async function goToDefinition({ text, start }: Word): Promise<void> {
    const { texts } = store.getState();
    const place = (await insightInto(store, { file, ...start }, text))?.definition;
    // The editor must not move under someone who has gone on typing.
    if (!place || store.getState().texts !== texts) return;
    const departure = {
      file,
      ...start,
      endLine: start.line,
      endColumn: start.column + text.length,
    };
    track(departure, texts);
    jumps.push(departure);
    reveal(store, { place, marked: true, takesFocus: true });
  }

  return {
    describe,
    goToDefinition,
    goBack() {
      const place = jumps.pop();
      if (place) reveal(store, { place, marked: true, takesFocus: true });
    },
    complete: async (before) =>
      store
        .getState()
        .snapshot?.ask((workspace) => workspace.completions(before, completionsOffered)) ?? null,
  };
}

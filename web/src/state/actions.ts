// What the user can do. Each action only changes the store; `start.ts` lists what follows from it.
import type { Place } from "../engine/replies.ts";
import { type NodeId, nodeAt } from "./nodes.ts";
import type { Caret } from "./places.ts";
import { type Route, routeTo } from "./route.ts";
import { currentForm, currentNode, openFile, scratchFile } from "./selectors.ts";
import type { EditorTab, ExplorerStore, HistoryEntry, PaneId, Reveal } from "./store.ts";

const caretReleased = { caret: null, patternsAtCaret: null };

export function navigate(
  store: ExplorerStore,
  change: Partial<Route>,
  historyEntry: HistoryEntry = "push",
): void {
  store.setState(({ route }) => ({ route: { ...route, ...change }, historyEntry }));
}

/** Goes somewhere that has nothing to do with the caret, as a link or the back button does. */
export function jumpTo(
  store: ExplorerStore,
  change: Partial<Route>,
  historyEntry: HistoryEntry = "push",
): void {
  store.setState(caretReleased);
  navigate(store, change, historyEntry);
}

export function selectTarget(store: ExplorerStore, target: string): void {
  jumpTo(store, routeTo(target, { view: store.getState().route.view }));
}

/** Picking the selected pattern again leads back to its text. */
export function selectPattern(store: ExplorerStore, pattern: string): void {
  const { detail } = store.getState();
  jumpTo(store, { pattern });
  if (detail?.row.name === pattern) reveal(store, { place: detail.row.place, marked: false });
}

export function retry(store: ExplorerStore): void {
  store.setState(({ attempt }) => ({ attempt: attempt + 1 }));
}

export function selectForm(store: ExplorerStore, formIndex: number): void {
  store.setState({ formIndex, nodeId: null, hoveredName: null });
}

export function selectNode(store: ExplorerStore, nodeId: NodeId | null): void {
  store.setState({ nodeId, ...caretReleased });
  const origin = currentNode(store.getState())?.origins[0];
  if (origin) reveal(store, { place: origin.place, marked: false });
}

export function hoverName(store: ExplorerStore, hoveredName: string | null): void {
  store.setState({ hoveredName });
}

export function hoverText(store: ExplorerStore, caret: Caret | null): void {
  const state = store.getState();
  const form = currentForm(state);
  const file = openFile(state);
  const entry = form && file && caret ? nodeAt(form, { file, ...caret }) : null;
  hoverName(store, entry?.node.name || null);
}

export function reveal(store: ExplorerStore, request: Reveal): void {
  const { file } = request.place;
  store.setState((state) =>
    file === scratchFile(state)
      ? { reveal: request, editorTab: "scratch", ...caretReleased }
      : { reveal: request, editorTab: "source", sourceFile: file, ...caretReleased },
  );
}

export function followLink(store: ExplorerStore, place: Place): void {
  reveal(store, { place, marked: true });
  showPane(store, "editors");
}

export function openSourceFile(store: ExplorerStore, sourceFile: string): void {
  store.setState({ sourceFile, reveal: null, ...caretReleased });
}

export function showEditor(store: ExplorerStore, editorTab: EditorTab): void {
  store.setState({ editorTab, ...caretReleased });
}

export function showPane(store: ExplorerStore, pane: PaneId): void {
  store.setState({ pane });
}

export function moveCaret(store: ExplorerStore, caret: Caret): void {
  store.setState({ caret, reveal: null });
}

export function editScratch(store: ExplorerStore, scratchText: string): void {
  store.setState({ scratchText });
}

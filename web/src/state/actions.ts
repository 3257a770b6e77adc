// What the user can do. Each action only changes the store; `start.ts` lists what follows from it.
import type { Place, StageKind } from "../engine/replies.ts";
import { type Caret, scratchFile } from "../text/places.ts";
import { type NodeId, nodeAt } from "./nodes.ts";
import { patternStart, type Route, routeTo, type ViewId } from "./route.ts";
import { currentNode, currentTrees, openFile } from "./selectors.ts";
import type { EditorTab, ExplorerStore, HistoryEntry, PaneId, Reveal } from "./store.ts";

const caretReleased = { caret: null, patternsAtCaret: null };

export function navigate(
  store: ExplorerStore,
  change: Partial<Route>,
  historyEntry: HistoryEntry = "push",
): void {
  const { route, detail, patternMissing } = store.getState();
  const { pattern } = change;
  const isShown = pattern === route.pattern && pattern === detail?.row.name && !patternMissing;
  store.setState(
    pattern === undefined || isShown
      ? { route: { ...route, ...change }, historyEntry }
      : { route: { ...route, ...patternStart, ...change }, historyEntry, bookmark: null },
  );
}

/** Goes somewhere that has nothing to do with the caret, as a link or the back button does. */
export function jumpTo(
  store: ExplorerStore,
  change: Partial<Route>,
  historyEntry: HistoryEntry = "push",
): void {
  store.setState({ ...caretReleased, isTargetPicked: false });
  navigate(store, change, historyEntry);
}

export function selectTarget(store: ExplorerStore, target: string): void {
  jumpTo(store, routeTo(target, { view: store.getState().route.view }));
  store.setState({ isTargetPicked: true });
}

/** Picking the selected pattern again leads back to its text. */
export function selectPattern(store: ExplorerStore, pattern: string): void {
  const { detail } = store.getState();
  jumpTo(store, { pattern });
  if (detail?.row.name === pattern) reveal(store, { place: detail.row.place, marked: false });
}

/** Another view may have moved the editor, while the pattern has stayed open. */
export function enterView(store: ExplorerStore, view: ViewId): void {
  const { detail } = store.getState();
  if (view === "patterns" && detail) reveal(store, { place: detail.row.place, marked: false });
  showPane(store, "main");
}

/** Asks for the pattern alone, in case it was a question about it that crashed the core. */
export function retry(store: ExplorerStore): void {
  navigate(store, { ...patternStart, stage: null }, "replace");
  reload(store);
}

/** What is on show stays until the new load replaces it. */
export function reload(store: ExplorerStore): void {
  store.setState(({ attempt }) => ({ attempt: attempt + 1 }));
}

export function selectForm(store: ExplorerStore, form: number): void {
  store.setState({ hoveredName: null });
  navigate(store, { ...patternStart, stage: null, form }, "replace");
}

export function selectStage(store: ExplorerStore, stage: StageKind | null): void {
  navigate(store, { stage, tree: null, step: null });
}

export function selectStageTree(store: ExplorerStore, tree: number): void {
  const { stage, route } = store.getState();
  navigate(store, { tree, form: stage?.trees[tree]?.form ?? route.form, step: null }, "replace");
}

export function selectStep(store: ExplorerStore, step: number | null): void {
  navigate(store, { step }, "replace");
}

export function lightNode(store: ExplorerStore, litNode: number | null): void {
  store.setState({ litNode });
}

export function selectNode(store: ExplorerStore, node: NodeId | null): void {
  store.setState(caretReleased);
  navigate(store, { node }, "replace");
  const origin = currentNode(store.getState())?.origins[0];
  if (origin) reveal(store, { place: origin.place, marked: false });
}

export function hoverName(store: ExplorerStore, hoveredName: string | null): void {
  store.setState({ hoveredName });
}

export function hoverText(store: ExplorerStore, caret: Caret | null): void {
  const state = store.getState();
  const trees = currentTrees(state);
  const file = openFile(state);
  const entry = trees && file && caret ? nodeAt(trees, { file, ...caret }, state.texts) : null;
  hoverName(store, entry?.node.name || null);
}

export function reveal(store: ExplorerStore, request: Reveal): void {
  const { file } = request.place;
  store.setState(
    file === scratchFile
      ? { reveal: request, editorTab: "scratch", ...caretReleased }
      : { reveal: request, editorTab: "source", sourceFile: file, ...caretReleased },
  );
}

export function followLink(store: ExplorerStore, place: Place): void {
  reveal(store, { place, marked: true });
  showDiff(store, false);
  showPane(store, "editors");
}

export function openSourceFile(store: ExplorerStore, sourceFile: string): void {
  store.setState({ sourceFile, reveal: null, ...caretReleased });
}

export function showEditor(store: ExplorerStore, editorTab: EditorTab): void {
  store.setState({ editorTab, ...caretReleased });
}

export function showFileTree(store: ExplorerStore, showsFileTree: boolean): void {
  store.setState({ showsFileTree });
}

export function showDiff(store: ExplorerStore, showsDiff: boolean): void {
  store.setState({ showsDiff });
}

export function showPane(store: ExplorerStore, pane: PaneId): void {
  store.setState({ pane });
}

export function moveCaret(store: ExplorerStore, caret: Caret, isTyping: boolean): void {
  store.setState({ caret: { ...caret, isTyping }, reveal: null });
}

// Keeps the intrinsic on show in step with the route, the edits and the caret.
import { shallow } from "zustand/shallow";
import type { NeonPreview } from "../engine/replies.ts";
import { navigate, reveal } from "../state/actions.ts";
import { oneAtATime } from "../state/effects/one-at-a-time.ts";
import { hasUnreadEdit } from "../state/files.ts";
import { type NodeId, nodeAt } from "../state/nodes.ts";
import { caretPosition } from "../state/selectors.ts";
import type { ExplorerState, ExplorerStore, Snapshot } from "../state/store.ts";
import { scratchFile } from "../text/places.ts";
import { movePosition } from "../text/tracking.ts";
import { pickedNode, shownIn, treesOf } from "./shown.ts";

/** Asks about the latest text. `fallback` is a record's name, in case an edit changed the C name. */
async function ask(
  store: ExplorerStore,
  snapshot: Snapshot,
  [item, fallback]: [string, string],
): Promise<NeonPreview> {
  const state = store.getState();
  const file = state.lastEdited;
  const revision = file && file !== scratchFile && state.texts.get(file);
  if (!revision || !hasUnreadEdit(state, file) || !snapshot.summary.files.includes(file)) {
    const find = (name: string) => snapshot.ask((workspace) => workspace.neonIntrinsic(name));
    const intrinsic = (await find(item)) ?? (await find(fallback));
    return { intrinsic, diagnostics: snapshot.diagnostics };
  }
  const preview = await snapshot.target.askAbout(
    file,
    revision,
  )((workspace) => workspace.previewNeon(file, revision.doc.toString(), item, fallback));
  // With no target, these are all the problems that there are.
  if (!snapshot.summary.target && store.getState().snapshot === snapshot) {
    store.setState({ provisional: { revision, diagnostics: preview.diagnostics } });
  }
  return preview;
}

async function load(store: ExplorerStore, snapshot: Snapshot): Promise<void> {
  const shown = shownIn(store);
  const { item } = store.getState().route;
  const before = shown.getState();
  const last = before?.item === item ? before.intrinsic : null;
  const { intrinsic, diagnostics } = await ask(store, snapshot, [item, last?.record ?? ""]);
  const { route, caret } = store.getState();
  if (route.item !== item || route.view !== "neon") return;

  const problems = intrinsic?.diagnostics ?? diagnostics;
  const problem =
    problems.find(({ severity }) => severity === "error") ?? intrinsic?.diagnostics[0];
  shown.setState({ item, intrinsic: intrinsic ?? last, isGone: !intrinsic, problem }, true);
  if (caret) selectNodeAtCaret(store);
  else if (intrinsic && !last) revealPart(store);
}

function revealPart(store: ExplorerStore): void {
  const intrinsic = shownIn(store).getState()?.intrinsic;
  if (!intrinsic) return;
  const { place } = pickedNode(intrinsic, store.getState().route.part)?.origins[0] ?? intrinsic;
  reveal(store, { place, marked: true });
}

export function selectNode(store: ExplorerStore, id: NodeId | null): void {
  navigate(store, { part: id ?? "" }, "replace");
  if (id) revealPart(store);
}

function selectNodeAtCaret(store: ExplorerStore): void {
  const state = store.getState();
  const intrinsic = shownIn(store).getState()?.intrinsic;
  const position = caretPosition(state);
  const entry = intrinsic && position && nodeAt(treesOf(intrinsic), position, state.texts);
  if (entry && entry.id !== state.route.part) navigate(store, { part: entry.id }, "replace");
}

/** Opens an intrinsic that the text under the caret makes, unless the open one is such. */
async function followCaret(store: ExplorerStore): Promise<void> {
  const state = store.getState();
  const { snapshot, caret, route } = state;
  const position = caretPosition(state);
  // The worker knows nothing yet of what was just typed.
  if (!snapshot || !position || (caret?.isTyping && hasUnreadEdit(state, position.file))) return;

  const { file, line, column } = movePosition(position, state.texts, snapshot.texts);
  const item = await snapshot.ask((workspace) =>
    workspace.neonIntrinsicAt(file, line, column, route.item),
  );
  const now = store.getState();
  if (item === null || now.caret !== caret || now.route.view !== "neon") return;
  if (item === now.route.item) selectNodeAtCaret(store);
  else navigate(store, { item, part: "" }, caret?.isTyping ? "replace" : "push");
}

/** Runs until the function that it returns is called. */
export function startEffects(store: ExplorerStore): () => void {
  const whenChanged = (inputs: (state: ExplorerState) => unknown[], effect: () => void) =>
    store.subscribe(inputs, effect, { equalityFn: shallow, fireImmediately: true });
  const stops = [
    whenChanged(
      ({ snapshot, texts, route }) => [snapshot, texts, route.item],
      oneAtATime(store, load),
    ),
    whenChanged(
      ({ snapshot, caret }) => [snapshot, caret],
      () => followCaret(store),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
    shownIn(store).setState(null, true);
  };
}

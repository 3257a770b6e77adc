import { shallow } from "zustand/shallow";
import type { LoadedTarget } from "../../engine/engine.ts";
import { scratchFile } from "../../text/places.ts";
import type { Revision } from "../../text/revision.ts";
import { isProvisional } from "../files.ts";
import type { ExplorerState, ExplorerStore, Snapshot } from "../store.ts";
import { type Found, findAgain } from "./bookmarks.ts";

function selecting(
  found: Found | null,
  { route, snapshot }: ExplorerState,
  { texts }: Snapshot,
): Partial<ExplorerState> {
  // A pattern vanishes whenever it is half typed. Its last trees are more use than a blank.
  if (!found) return { patternMissing: true };
  // After an edit the steps are not the same any more, and the outcome is what it was made for.
  const step = shallow(snapshot?.texts, texts) ? route.step : null;
  return {
    ...found,
    patternMissing: false,
    route: { ...route, pattern: found.bookmark.name, step },
    historyEntry: "replace",
  };
}

/** Has the worker read the scratch file, if there is one, and describes what it then holds. */
async function takeSnapshot(target: LoadedTarget, scratch?: Revision): Promise<Snapshot> {
  const { ask } = target;
  const reading = scratch && target.setScratch(scratch);
  const texts = target.texts();
  const [result, summary, diagnostics] = await Promise.all([
    reading,
    reading?.then(({ summary }) => summary) ?? ask((workspace) => workspace.summary()),
    ask((workspace) => workspace.diagnostics()),
  ]);
  return { target, ask, texts, summary, diagnostics, scratchPatterns: result?.patterns ?? [] };
}

/** Makes the page show what a worker holds, and the selected pattern as it is there, both at once. */
export async function adoptSnapshot(store: ExplorerStore, target: LoadedTarget): Promise<void> {
  const taking = takeSnapshot(target, store.getState().texts.get(scratchFile));
  // The worker answers in order, so these questions need not wait for those.
  const reader = { ask: target.ask, texts: target.texts() };
  let before: ExplorerState;
  let found: Found | null;
  let snapshot: Snapshot;
  let now = store.getState();
  do {
    before = now;
    const { detail, bookmark } = before;
    [found, snapshot] = await Promise.all([
      detail && bookmark && findAgain(detail.row, bookmark, reader),
      taking,
    ]);
    now = store.getState();
  } while (now.detail !== before.detail || now.bookmark !== before.bookmark);

  // A scratch edit may be read while another file has yet to settle. That file's trees are newer.
  const isSettled = !isProvisional({ ...now, snapshot });
  const selection = now.detail && now.bookmark && isSettled ? selecting(found, now, snapshot) : {};
  store.setState({ snapshot, provisional: null, ...selection });
}

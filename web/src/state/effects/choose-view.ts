import { navigate } from "../actions.ts";
import type { ViewId } from "../route.ts";
import type { ExplorerStore } from "../store.ts";

/** Leaves a view that has nothing to show of a description that has just been opened. */
export async function chooseView(store: ExplorerStore): Promise<void> {
  const { snapshot, route, isTargetPicked } = store.getState();
  const { view } = route;
  const isUnchosen = isTargetPicked || (view === "patterns" && !route.pattern);
  if (!snapshot || !isUnchosen || view === "records") return;
  if (snapshot.summary.target && view !== "neon") return;

  const hasNeon = (await snapshot.ask((workspace) => workspace.neonCount())) > 0;
  const other: ViewId = snapshot.summary.target ? "patterns" : "records";
  if (store.getState().route.view === view) {
    navigate(store, { view: hasNeon ? "neon" : other }, "replace");
  }
}

import { navigate } from "../actions.ts";
import type { ExplorerStore } from "../store.ts";

/** Leaves a view that needs a target, if a description without one has just been opened. */
export async function chooseView(store: ExplorerStore): Promise<void> {
  const { snapshot, route, isTargetPicked } = store.getState();
  if (!snapshot || snapshot.summary.target) return;
  const isUnchosen = isTargetPicked || (route.view === "patterns" && !route.pattern);
  if (!isUnchosen || route.view === "records" || route.view === "neon") return;
  navigate(store, { view: "records" }, "replace");
}

import type { Downloads } from "../../engine/downloads.ts";
import { Engine } from "../../engine/engine.ts";
import { navigate } from "../actions.ts";
import { type ExplorerStore, unloaded } from "../store.ts";
import { takeSnapshot } from "./take-snapshot.ts";

/** Starts loading the route's target. Closing the engine abandons the load. */
export function loadTarget(store: ExplorerStore, downloads: Downloads): Engine {
  store.setState({ ...unloaded, progress: { phase: "download", done: 0, total: 0 } });
  const engine = new Engine(downloads, {
    onTargets: (targets) => store.setState({ targets }),
    onProgress: (progress) => store.setState({ progress }),
    onFailure: (failure) => store.setState({ ...unloaded, failure }),
  });
  void load(store, engine);
  return engine;
}

async function load(store: ExplorerStore, engine: Engine): Promise<void> {
  const ask = await engine.open(store.getState().route.target);
  const { scratchText } = store.getState();
  const scratch = scratchText ? await ask((workspace) => workspace.setScratch(scratchText)) : null;
  const snapshot = await takeSnapshot(ask, scratchText, scratch);

  // A link may name a mode that this target lacks.
  const { mode } = store.getState().route;
  if (mode && !snapshot.summary.modes.includes(mode)) navigate(store, { mode: "" }, "replace");
  store.setState({ snapshot, sourceFile: snapshot.summary.files[0] ?? null });
}

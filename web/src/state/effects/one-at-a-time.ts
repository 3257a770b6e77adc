import type { LoadedTarget } from "../../engine/engine.ts";
import type { ExplorerStore, Snapshot } from "../store.ts";

/** Calls that come while the job runs make it run once more, on the state as it then is. */
export function oneAtATime(
  store: ExplorerStore,
  job: (store: ExplorerStore, snapshot: Snapshot) => Promise<void>,
): () => void {
  // A closed worker never answers, so being busy has to be remembered for each worker.
  let busyWith: LoadedTarget | null = null;
  let isWanted = false;

  return async function run(): Promise<void> {
    const { snapshot } = store.getState();
    if (!snapshot) return;
    isWanted = busyWith === snapshot.target;
    if (isWanted) return;
    busyWith = snapshot.target;
    await job(store, snapshot);
    if (busyWith !== snapshot.target) return;
    busyWith = null;
    if (isWanted) await run();
  };
}

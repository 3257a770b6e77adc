import { shallow } from "zustand/shallow";
import type { Downloads } from "../engine/downloads.ts";
import type { Engine } from "../engine/engine.ts";
import { followCaret } from "./effects/follow-caret.ts";
import { loadPattern } from "./effects/load-pattern.ts";
import { loadTarget } from "./effects/load-target.ts";
import { scratchChecker } from "./effects/scratch-checker.ts";
import type { ExplorerState, ExplorerStore } from "./store.ts";

/** Connects a store to the core: each effect runs again when the state that it reads changes. */
export function startExplorer(store: ExplorerStore, downloads: Downloads): void {
  function whenChanged(inputs: (state: ExplorerState) => unknown[], effect: () => void): void {
    store.subscribe(inputs, effect, { equalityFn: shallow, fireImmediately: true });
  }

  let engine: Engine | null = null;
  whenChanged(
    ({ route, attempt }) => [route.target, attempt],
    () => {
      // A load cannot be interrupted, and a WebAssembly heap never shrinks: start afresh.
      engine?.close();
      engine = loadTarget(store, downloads);
    },
  );
  whenChanged(({ snapshot, scratchText }) => [snapshot, scratchText], scratchChecker(store));
  whenChanged(
    ({ snapshot, route }) => [snapshot, route.pattern, route.pattern || route.search],
    () => loadPattern(store),
  );
  whenChanged(
    ({ snapshot, caret }) => [snapshot, caret],
    () => followCaret(store),
  );
}

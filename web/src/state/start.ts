import { shallow } from "zustand/shallow";
import type { Descriptions } from "../engine/descriptions.ts";
import { scratchFile } from "../text/places.ts";
import { checkScratch } from "./effects/check-scratch.ts";
import { followCaret } from "./effects/follow-caret.ts";
import { loadReplay, loadStage } from "./effects/load-explanations.ts";
import { loadPattern } from "./effects/load-pattern.ts";
import { oneAtATime } from "./effects/one-at-a-time.ts";
import { previewEdit } from "./effects/preview-edit.ts";
import { TargetLoader } from "./effects/target-loader.ts";
import { canExplain, explainedFormIndex } from "./selectors.ts";
import type { ExplorerState, ExplorerStore } from "./store.ts";

/**
 * Connects a store to the core: each effect runs again when the state that it reads changes. The
 * function that it returns ends the workers for good.
 */
export function startExplorer(store: ExplorerStore, descriptions: Descriptions): () => void {
  function whenChanged(inputs: (state: ExplorerState) => unknown[], effect: () => void): void {
    store.subscribe(inputs, effect, { equalityFn: shallow, fireImmediately: true });
  }

  const loader = new TargetLoader(store, descriptions);
  whenChanged(
    ({ route }) => [route.target],
    () => loader.changeTarget(),
  );
  store.subscribe(
    ({ attempt }) => attempt,
    () => loader.load(),
  );
  store.subscribe(
    ({ isResting }) => isResting,
    (isResting) => (isResting ? loader.rest() : loader.load()),
  );
  whenChanged(
    ({ snapshot, texts, bookmark }) => [snapshot, texts, bookmark?.name],
    oneAtATime(store, previewEdit),
  );
  whenChanged(
    ({ texts, bundledFiles }) => [texts, bundledFiles],
    () => loader.settleEdits(),
  );
  whenChanged(
    ({ snapshot, texts }) => [snapshot, texts.get(scratchFile)],
    oneAtATime(store, checkScratch),
  );
  whenChanged(
    ({ snapshot, route, bookmark }) => [
      snapshot,
      !bookmark,
      route.pattern,
      route.search,
      route.mode,
    ],
    () => loadPattern(store),
  );
  whenChanged(
    ({ snapshot, caret }) => [snapshot, caret],
    () => followCaret(store),
  );
  whenChanged(
    (state) => [state.detail, canExplain(state), state.route.stage],
    () => loadStage(store),
  );
  whenChanged(
    (state) => [state.detail, canExplain(state), explainedFormIndex(state)],
    () => loadReplay(store),
  );
  return () => loader.stop();
}

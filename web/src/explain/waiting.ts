import { isProvisional } from "../state/files.ts";
import { explainedFormIndex } from "../state/selectors.ts";
import type { ExplorerState } from "../state/store.ts";

export const waitingText = "Waiting for the target to catch up with your edit…";

/** What keeps the core from explaining the trees on show, if anything does. */
export function obstacle(state: ExplorerState): string | null {
  if (isProvisional(state)) return waitingText;
  if (state.patternMissing) return "Waiting for the pattern to be defined again.";
  if (explainedFormIndex(state) === null) return "No inference is recorded for these trees.";
  return null;
}

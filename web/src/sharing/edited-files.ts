import { bundledFolder } from "../own/own-files.ts";
import { currentDoc, editedFiles } from "../state/files.ts";
import { pathWithin } from "../text/paths.ts";
import { baseName } from "../text/places.ts";
import type { Session } from "../workspaces/session.ts";
import type { FileChange } from "./patch.ts";

export interface PatchPlan {
  /** The folder in which to apply it. */
  folder: string;
  changes: FileChange[];
  /** Edited files outside that folder. */
  leftOut: string[];
}

/** The edits to the files that come with the target on show. */
export function planPatch({ store, descriptions }: Session): PatchPlan {
  const state = store.getState();
  const ownRoot = descriptions?.mainFileOf(state.route.target) && descriptions.own.root;
  const root = ownRoot ?? (descriptions ? bundledFolder : "");
  const plan: PatchPlan = {
    folder: ownRoot ? baseName(ownRoot) : "llvm-project",
    changes: [],
    leftOut: [],
  };
  for (const file of editedFiles(state).sort()) {
    const [path, original] = [pathWithin(root, file), state.bundledFiles?.get(file)];
    if (path && original)
      plan.changes.push({ path, original, text: String(currentDoc(state, file)) });
    else plan.leftOut.push(file);
  }
  return plan;
}

import type { LoadedTarget } from "../../engine/engine.ts";
import type { Revision } from "../../text/revision.ts";
import type { Snapshot } from "../store.ts";

/** Has the worker read the scratch file, if there is one, and describes what it then holds. */
export async function takeSnapshot(target: LoadedTarget, scratch?: Revision): Promise<Snapshot> {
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

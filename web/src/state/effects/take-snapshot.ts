import type { Ask } from "../../engine/engine.ts";
import type { ScratchResult } from "../../engine/replies.ts";
import type { Snapshot } from "../store.ts";

export async function takeSnapshot(
  ask: Ask,
  scratchText: string,
  scratch: ScratchResult | null,
): Promise<Snapshot> {
  const [summary, diagnostics] = await ask((workspace) =>
    Promise.all([workspace.summary(), workspace.diagnostics()]),
  );
  return { ask, summary, diagnostics, scratchText, scratch };
}

import type { Ask } from "../../engine/engine.ts";
import type { ScratchResult } from "../../engine/replies.ts";
import type { ExplorerStore } from "../store.ts";
import { takeSnapshot } from "./take-snapshot.ts";

const typingPauseMs = 120;

/** Returns an effect that has the core read the scratch text, with one request out at a time. */
export function scratchChecker(store: ExplorerStore): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // A closed engine never answers, so being busy has to be remembered for each engine.
  let busyWith: Ask | null = null;

  async function check(): Promise<void> {
    const { snapshot, scratchText } = store.getState();
    if (!snapshot || snapshot.scratchText === scratchText || busyWith === snapshot.ask) return;
    const { ask } = snapshot;
    busyWith = ask;
    let text: string;
    let result: ScratchResult;
    // The places in a reply are wrong for any other text, so only the newest is shown.
    do {
      text = store.getState().scratchText;
      result = await ask((workspace) => workspace.setScratch(text));
    } while (text !== store.getState().scratchText);
    const next = await takeSnapshot(ask, text, result);
    busyWith = null;
    store.setState({ snapshot: next });
  }

  return () => {
    clearTimeout(timer);
    timer = setTimeout(check, typingPauseMs);
  };
}

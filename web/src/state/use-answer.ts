import type { Remote } from "comlink";
import { useCallback } from "react";
import type { Workspace } from "../../../wasm/src/index.ts";
import { useExplorer } from "./context.ts";
import { useReply } from "./use-reply.ts";

export type Question<T> = (workspace: Remote<Workspace>) => Promise<T>;

export interface Answer<T> {
  /** Undefined before the first. The last one stays on show until the next arrives. */
  reply: T | undefined;
  /** The reply is to an earlier question, so nothing should be done on the strength of it. */
  isStale: boolean;
}

/** Puts a memoised question to the loaded target, again whenever that changes. */
export function useAnswer<T>(question: Question<T>): Answer<T> {
  const snapshot = useExplorer((state) => state.snapshot);
  const answered = useReply(
    useCallback(
      async () => snapshot && { question, reply: await snapshot.ask(question) },
      [snapshot, question],
    ),
  );
  return { reply: answered?.reply, isStale: answered?.question !== question };
}

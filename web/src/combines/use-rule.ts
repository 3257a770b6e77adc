import { useCallback, useRef } from "react";
import type { CombineRule } from "../engine/replies.ts";
import { useExplorer } from "../state/context.ts";
import { hasUnreadEdit } from "../state/files.ts";
import type { ExplorerState, Snapshot } from "../state/store.ts";
import { useReply } from "../state/use-reply.ts";
import { scratchFile } from "../text/places.ts";
import type { Revision } from "../text/revision.ts";
import { usePart } from "./selection.ts";

interface Request {
  item: string;
  form: number;
  /** The file whose edit has yet to settle, and its text. */
  file: string | null;
  revision: Revision | undefined;
}

function unsettledFile(state: ExplorerState): string | null {
  const file = state.lastEdited;
  return file && file !== scratchFile && hasUnreadEdit(state, file) ? file : null;
}

async function fetchRule(snapshot: Snapshot, request: Request): Promise<CombineRule | null> {
  const { item, form, file, revision } = request;
  const preview =
    file &&
    revision &&
    (await snapshot.target.askAbout(
      file,
      revision,
    )((workspace) => workspace.previewCombineRule(file, revision.doc.toString(), item, form)));
  return preview || snapshot.ask((workspace) => workspace.combineRule(item, form));
}

/** Two panes show the same rule, and the worker is asked only once. */
const latest = new WeakMap<Snapshot, { key: string; reply: Promise<CombineRule | null> }>();

function fetchOnce(snapshot: Snapshot, request: Request): Promise<CombineRule | null> {
  const key = JSON.stringify({ ...request, revision: request.revision?.serial });
  const known = latest.get(snapshot);
  const reply = known?.key === key ? known.reply : fetchRule(snapshot, request);
  latest.set(snapshot, { key, reply });
  return reply;
}

export interface ShownRule {
  /** A rule vanishes whenever it is half typed, and then this is its last readable state. */
  rule: CombineRule | null;
  isMissing: boolean;
  /** It is not yet the rule or the form that the route names. */
  isStale: boolean;
}

/** The route's rule, as the editors now have it. */
export function useRule(): ShownRule {
  const snapshot = useExplorer((state) => state.snapshot);
  const item = useExplorer((state) => state.route.item);
  const file = useExplorer(unsettledFile);
  const revision = useExplorer((state) => state.texts.get(file ?? ""));
  const { form } = usePart();
  const answer = useReply(
    useCallback(async () => {
      const rule = snapshot && (await fetchOnce(snapshot, { item, form, file, revision }));
      return snapshot && { item, form, rule };
    }, [snapshot, item, form, file, revision]),
  );

  const last = useRef<CombineRule | null>(null);
  if (answer?.rule || last.current?.name !== answer?.item) last.current = answer?.rule ?? null;
  return {
    rule: last.current,
    isMissing: answer !== null && answer.rule === null,
    isStale: answer?.item !== item || answer.form !== form,
  };
}

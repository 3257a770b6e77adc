// A table's text as it is, and as it would be without the user's edits.
import { useCallback, useEffect, useState } from "react";
import { Downloads } from "../engine/downloads.ts";
import { Engine } from "../engine/engine.ts";
import type { GeneratedTable } from "../engine/replies.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { isEdited } from "../state/files.ts";
import type { ExplorerState, Snapshot } from "../state/store.ts";
import { useReply } from "../state/use-reply.ts";

type TableQuery = "vtLists" | "valueTypeTable";

export type Unedited =
  { state: "loading" } | { state: "ready"; text: string } | { state: "failed"; message: string };

/** By a description's files, for as long as the page holds those. */
const uneditedTexts = new WeakMap<object, Partial<Record<TableQuery, string>>>();

function remember(files: object, query: TableQuery, text: string): void {
  uneditedTexts.set(files, { ...uneditedTexts.get(files), [query]: text });
}

function hasEdits(state: ExplorerState, { texts }: Snapshot): boolean {
  return [...texts.keys()].some((file) => isEdited({ ...state, texts }, file));
}

/** Loads the target in a worker of its own. Returns what ends that. */
function loadUnedited(
  target: string,
  query: TableQuery,
  onDone: (outcome: Unedited) => void,
): () => void {
  const ignore = (): void => {};
  const engine = new Engine(new Downloads(new URL("packs/", document.baseURI)), {
    onTargets: ignore,
    onSources: ignore,
    onProgress: ignore,
    onFailure: ({ message }) => onDone({ state: "failed", message }),
  });
  void engine.open(target, new Map()).then(async ({ ask }) => {
    const { text } = await ask((workspace) => workspace[query]());
    engine.close();
    onDone({ state: "ready", text });
  });
  return () => engine.close();
}

/** It costs a second load only if the table was never seen before the edits. */
function useUnedited(query: TableQuery, isWanted: boolean): Unedited | null {
  const target = useExplorer((state) => state.route.target);
  const files = useExplorer((state) => state.bundledFiles);
  const [loaded, setLoaded] = useState<{ query: TableQuery; outcome: Unedited }>();
  const text = files ? uneditedTexts.get(files)?.[query] : undefined;
  const isMissing = isWanted && text === undefined;
  useEffect(() => {
    if (!isMissing || !files) return;
    return loadUnedited(target, query, (outcome) => {
      if (outcome.state === "ready") remember(files, query, outcome.text);
      setLoaded({ query, outcome });
    });
  }, [isMissing, target, files, query]);

  if (!isWanted) return null;
  if (text !== undefined) return { state: "ready", text };
  return loaded?.query === query ? loaded.outcome : { state: "loading" };
}

export interface Generated {
  /** Null before the first answer. */
  table: GeneratedTable | null;
  /** Null while nothing is edited. */
  unedited: Unedited | null;
}

export function useGenerated(snapshot: Snapshot, query: TableQuery): Generated {
  const store = useExplorerStore();
  const answered = useReply(
    useCallback(async () => {
      const state = store.getState();
      const edited = hasEdits(state, snapshot);
      const table = await snapshot.ask((workspace) => workspace[query]());
      if (!edited && state.bundledFiles) remember(state.bundledFiles, query, table.text);
      return { query, table, edited };
    }, [store, snapshot, query]),
  );
  const current = answered?.query === query ? answered : null;
  const unedited = useUnedited(query, current?.edited ?? false);
  return { table: current?.table ?? null, unedited };
}

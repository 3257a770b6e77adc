// A table's text as it is, and as it would be without the user's edits.
import { useCallback, useContext, useEffect, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { shallow } from "zustand/shallow";
import type { Descriptions } from "../engine/descriptions.ts";
import { Engine } from "../engine/engine.ts";
import type { GeneratedTable } from "../engine/replies.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { isEdited } from "../state/files.ts";
import type { ExplorerState, ExplorerStore, Snapshot } from "../state/store.ts";
import { useReply } from "../state/use-reply.ts";
import { DeskContext } from "../workspaces/context.ts";

type TableQuery = "vtLists" | "valueTypeTable";

export type Unedited =
  { state: "loading" } | { state: "ready"; text: string } | { state: "failed"; message: string };

/** What the unedited tables depend on. */
type Original = Pick<ExplorerState, "attempt" | "bundledFiles"> & { target: string };

/** The unedited tables of each explorer's latest description. */
const known = new WeakMap<ExplorerStore, Original & Partial<Record<TableQuery, string>>>();

function originalOf({ route, attempt, bundledFiles }: ExplorerState): Original {
  return { target: route.target, attempt, bundledFiles };
}

function recall(store: ExplorerStore, now: Original): Partial<Record<TableQuery, string>> {
  const kept = known.get(store);
  const isSame =
    kept?.target === now.target &&
    kept.attempt === now.attempt &&
    shallow(kept.bundledFiles, now.bundledFiles);
  return isSame ? kept : {};
}

function remember(store: ExplorerStore, original: Original, query: TableQuery, text: string): void {
  known.set(store, { ...recall(store, original), ...original, [query]: text });
}

function hasEdits(state: ExplorerState, { texts }: Snapshot): boolean {
  return [...texts.keys()].some((file) => isEdited({ ...state, texts }, file));
}

/** Loads the target in a worker of its own. Returns what ends that. */
function loadUnedited(
  descriptions: Descriptions,
  target: string,
  query: TableQuery,
  onDone: (outcome: Unedited) => void,
): () => void {
  const ignore = (): void => {};
  const engine = new Engine(descriptions, {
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
  const store = useExplorerStore();
  const page = useContext(DeskContext);
  const descriptions = page && (page.session.descriptions ?? page.desk.downloads);
  const original = useExplorer(useShallow(originalOf));
  const [loaded, setLoaded] = useState<{ query: TableQuery; outcome: Unedited }>();
  const text = recall(store, original)[query];
  const isMissing = isWanted && text === undefined;
  useEffect(() => {
    if (!isMissing || !descriptions) return;
    return loadUnedited(descriptions, original.target, query, (outcome) => {
      if (outcome.state === "ready") remember(store, original, query, outcome.text);
      setLoaded({ query, outcome });
    });
  }, [isMissing, store, descriptions, original, query]);

  if (!isWanted) return null;
  if (text !== undefined) return { state: "ready", text };
  if (loaded?.query === query && loaded.outcome.state === "failed") return loaded.outcome;
  return descriptions && { state: "loading" };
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
      if (!edited) remember(store, originalOf(state), query, table.text);
      return { query, table, edited };
    }, [store, snapshot, query]),
  );
  const current = answered?.query === query ? answered : null;
  const unedited = useUnedited(query, current?.edited ?? false);
  return { table: current?.table ?? null, unedited };
}

import { subscribeWithSelector } from "zustand/middleware";
import { createStore, type Mutate, type StoreApi } from "zustand/vanilla";
import type { Ask, Failure, LoadProgress } from "../engine/engine.ts";
import type {
  Diagnostic,
  PatternDetail,
  PatternPage,
  Place,
  ScratchResult,
  Summary,
} from "../engine/replies.ts";
import type { NodeId } from "./nodes.ts";
import type { Caret } from "./places.ts";
import type { Route } from "./route.ts";

/** A loaded target. Every change in the worker makes a new one, so views ask again. */
export interface Snapshot {
  ask: Ask;
  summary: Summary;
  diagnostics: Diagnostic[];
  /** The scratch text that the worker has read, and what it made of it. */
  scratchText: string;
  scratch: ScratchResult | null;
}

export type HistoryEntry = "push" | "replace";
export type EditorTab = "source" | "scratch";
export type PaneId = "sidebar" | "main" | "details" | "editors" | "problems";

/** A request to scroll to some text. A new object asks again. */
export interface Reveal {
  place: Place;
  marked: boolean;
}

export interface ExplorerState {
  route: Route;
  /** Whether the last change of route is worth a step of the back button. */
  historyEntry: HistoryEntry;

  targets: string[];
  /** Counts retries, so that the same target can be loaded again. */
  attempt: number;
  progress: LoadProgress | null;
  failure: Failure | null;
  snapshot: Snapshot | null;

  detail: PatternDetail | null;
  /** The route names a pattern that does not exist. `detail` may hold its last readable state. */
  patternMissing: boolean;
  /** Null until the user picks one. */
  formIndex: number | null;
  nodeId: NodeId | null;
  /** A pattern variable, without its `$`. */
  hoveredName: string | null;

  editorTab: EditorTab;
  sourceFile: string | null;
  reveal: Reveal | null;
  /** Set while the selection follows the caret of the open editor. */
  caret: Caret | null;
  patternsAtCaret: PatternPage | null;

  scratchText: string;
  scratchSaved: boolean;

  /** The pane in front, where there is room for only one. */
  pane: PaneId;
}

export type ExplorerStore = Mutate<
  StoreApi<ExplorerState>,
  [["zustand/subscribeWithSelector", never]]
>;

/** The state that belongs to one load of one target. */
export const unloaded = {
  progress: null,
  failure: null,
  snapshot: null,
  detail: null,
  patternMissing: false,
  formIndex: null,
  nodeId: null,
  hoveredName: null,
  sourceFile: null,
  reveal: null,
  caret: null,
  patternsAtCaret: null,
} satisfies Partial<ExplorerState>;

export function createExplorerStore(route: Route, scratchText: string): ExplorerStore {
  return createStore<ExplorerState>()(
    subscribeWithSelector(
      (): ExplorerState => ({
        ...unloaded,
        route,
        historyEntry: "replace",
        targets: [],
        attempt: 0,
        editorTab: "source",
        scratchText,
        scratchSaved: true,
        pane: "main",
      }),
    ),
  );
}

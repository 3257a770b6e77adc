import { subscribeWithSelector } from "zustand/middleware";
import { createStore, type Mutate, type StoreApi } from "zustand/vanilla";
import type { Ask, Failure, LoadedTarget, LoadProgress } from "../engine/engine.ts";
import type {
  Diagnostic,
  PatternDetail,
  PatternPage,
  PatternRow,
  Place,
  Replay,
  Stage,
  StageKind,
  Summary,
} from "../engine/replies.ts";
import type { Caret } from "../text/places.ts";
import type { Revision, Texts } from "../text/revision.ts";
import type { Route } from "./route.ts";

/** What a worker holds. Every change in it makes a new snapshot, so views ask again. */
export interface Snapshot {
  target: LoadedTarget;
  ask: Ask;
  /** The edits that the worker has read. */
  texts: Texts;
  summary: Summary;
  diagnostics: Diagnostic[];
  scratchPatterns: PatternRow[];
}

/** The first answer to an edit that has yet to settle. */
export interface Provisional {
  revision: Revision;
  /** Those of the edit, and those of the snapshot that it seems to leave alone. */
  diagnostics: Diagnostic[];
}

export interface Bookmark {
  /** The route's pattern, for which `detail` stands. */
  name: string;
  /** Which of its statement's patterns it is. Unlike a name, this outlasts an edit. */
  instance: { ordinal: number; total: number } | null;
}

export type HistoryEntry = "push" | "replace";
export type EditorTab = "source" | "scratch";
export type PaneId = "sidebar" | "main" | "details" | "editors" | "problems";

/** A request to scroll to some text. A new object asks again. */
export interface Reveal {
  place: Place;
  marked: boolean;
  takesFocus?: boolean;
}

export interface ExplorerState {
  route: Route;
  /** Whether the last change of route is worth a step of the back button. */
  historyEntry: HistoryEntry;

  /** The user picked the description, and so has yet to choose a view of it. */
  isTargetPicked: boolean;

  targets: string[];
  /** Counts retries and reloads, so that the same target can be loaded again. */
  attempt: number;
  /** The workers have been let go, and what is on show stays as it is. */
  isResting: boolean;
  progress: LoadProgress | null;
  failure: Failure | null;
  snapshot: Snapshot | null;
  provisional: Provisional | null;

  detail: PatternDetail | null;
  /** Counts the patterns that the user has opened. An edit that renames one opens none. */
  patternsOpened: number;
  /** Null until the route's pattern has been fetched. */
  bookmark: Bookmark | null;
  /** The route names a pattern that does not exist. `detail` may hold its last readable state. */
  patternMissing: boolean;
  stage: (Stage & { detail: PatternDetail; kind: StageKind }) | null;
  replay: { detail: PatternDetail; form: number; reply: Replay | null } | null;
  /** The core's id of the node that a line of an explanation is about. */
  litNode: number | null;
  /** A pattern variable, without its `$`. */
  hoveredName: string | null;

  editorTab: EditorTab;
  sourceFile: string | null;
  showsFileTree: boolean;
  /** An edited file is shown beside its original. */
  showsDiff: boolean;
  reveal: Reveal | null;
  /** Set while the selection follows the caret of the open editor. */
  caret: (Caret & { isTyping: boolean }) | null;
  patternsAtCaret: PatternPage | null;

  /** The files that come with the target, by path: bundled ones, or the user's own. */
  bundledFiles: ReadonlyMap<string, Uint8Array> | null;
  /** The scratch file, and each edited file of any target. */
  texts: Texts;
  lastEdited: string | null;
  /** The edited files that have since changed on disk, in the same lines. */
  clashes: string[];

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
  provisional: null,
  detail: null,
  bookmark: null,
  patternMissing: false,
  stage: null,
  replay: null,
  litNode: null,
  hoveredName: null,
  reveal: null,
  caret: null,
  patternsAtCaret: null,
} satisfies Partial<ExplorerState>;

export function createExplorerStore(route: Route, texts: Texts): ExplorerStore {
  return createStore<ExplorerState>()(
    subscribeWithSelector(
      (): ExplorerState => ({
        ...unloaded,
        route,
        historyEntry: "replace",
        isTargetPicked: false,
        targets: [],
        attempt: 0,
        isResting: false,
        patternsOpened: 0,
        editorTab: "source",
        sourceFile: null,
        showsFileTree: false,
        showsDiff: false,
        bundledFiles: null,
        texts,
        lastEdited: null,
        clashes: [],
        pane: "main",
      }),
    ),
  );
}

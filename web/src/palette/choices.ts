import { views } from "../app/views.ts";
import type { Destination, NameKind } from "../engine/replies.ts";
import { routeToName } from "../names/routes.ts";
import { followLink, jumpTo, selectTarget, showPane } from "../state/actions.ts";
import { type Route, viewIds, viewStart } from "../state/route.ts";
import type { ExplorerStore } from "../state/store.ts";

/** One line of the palette. */
export interface Choice {
  name: string;
  /** Such as "instruction" or "view". */
  kind: string;
  note: string;
  open: (store: ExplorerStore) => void;
}

const kindTitles: Record<NameKind, string> = {
  record: "record",
  class: "class",
  instruction: "instruction",
  pattern: "pattern",
  valueType: "value type",
  combineRule: "combine rule",
  neonIntrinsic: "NEON intrinsic",
};

function show(store: ExplorerStore, route: Partial<Route>): void {
  jumpTo(store, route);
  showPane(store, "main");
}

function choiceOf({ name, note, kind, place, isFile }: Destination): Choice {
  const textKind = isFile ? "file" : "multiclass";
  return {
    name,
    note,
    kind: kind ? kindTitles[kind] : textKind,
    open(store) {
      if (place) followLink(store, place);
      if (!kind) return;
      const { pattern, ...route } = routeToName(store.getState().route, { kind, name });
      // The list's search would most likely hide it.
      show(
        store,
        kind === "pattern" ? { ...route, pattern, search: "" } : { ...route, filter: "" },
      );
    },
  };
}

function commands(targets: string[]): Choice[] {
  const ofViews = viewIds.map(
    (view): Choice => ({
      name: views[view].title,
      kind: "view",
      note: "",
      open: (store) =>
        show(store, view === store.getState().route.view ? {} : { ...viewStart, view }),
    }),
  );
  const ofTargets = targets.map(
    (name): Choice => ({
      name,
      kind: "target",
      note: "",
      open(store) {
        if (name !== store.getState().route.target) selectTarget(store, name);
      },
    }),
  );
  return [...ofViews, ...ofTargets];
}

/** Puts the views and targets that match among the names, which the core has ranked. */
export function choicesFor(query: string, found: Destination[], targets: string[]): Choice[] {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const matching = commands(targets).filter(({ name }) =>
    words.every((word) => name.toLowerCase().includes(word)),
  );
  function distance({ name }: Choice): number {
    const folded = name.toLowerCase();
    if (folded === wanted) return 0;
    return folded.startsWith(words[0] ?? "") ? 1 : 2;
  }
  return [...matching, ...found.map(choiceOf)].sort(
    (one, other) => distance(one) - distance(other),
  );
}

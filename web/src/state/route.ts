import type { StageKind } from "../engine/replies.ts";
import type { NodeId } from "./nodes.ts";

export const viewIds = [
  "patterns",
  "types",
  "tables",
  "instructions",
  "records",
  "combines",
  "neon",
] as const;
export type ViewId = (typeof viewIds)[number];

export const stageKinds: StageKind[] = ["written", "inlined", "inferred", "variants", "perMode"];

/** The part of the state that a link holds, and that back and forward restore. */
export interface Route {
  target: string;
  view: ViewId;
  /** A record's name. Empty stands for the first pattern that the search finds. */
  pattern: string;
  /** A hardware mode. Empty stands for all of them. */
  mode: string;
  search: string;
  /** Null stands for the finished forms. */
  stage: StageKind | null;
  /** Positions among the pattern's forms and the stage's trees. Null until the user picks one. */
  form: number | null;
  tree: number | null;
  /** How many steps of inference have been taken. Null stands for the outcome. */
  step: number | null;
  node: NodeId | null;

  /** In the other views: what is open, what is picked within it, and the list's search. */
  item: string;
  part: string;
  filter: string;
}

/** What means nothing in any other view. */
export const viewStart = { item: "", part: "", filter: "" };

/** What means nothing for any other pattern. */
export const patternStart = { form: null, tree: null, step: null, node: null };

const defaults: Omit<Route, "target"> = {
  view: "patterns",
  pattern: "",
  mode: "",
  search: "",
  stage: null,
  ...patternStart,
  ...viewStart,
};

const textFields = [
  "view",
  "pattern",
  "mode",
  "search",
  "stage",
  "node",
  "item",
  "part",
  "filter",
] as const;

/** The address counts as the page does. */
const countedFrom = { form: 1, tree: 1, step: 0 };

export function routeTo(target: string, rest: Partial<Route> = {}): Route {
  return { target, ...defaults, ...rest };
}

/** Returns null for a fragment that names no target. */
export function parseRoute(fragment: string): Route | null {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const target = fields.get("target");
  if (!target) return null;
  function position(key: keyof typeof countedFrom): number | null {
    const value = Number.parseInt(fields.get(key) ?? "", 10) - countedFrom[key];
    return value >= 0 ? value : null;
  }
  return {
    target,
    view: viewIds.find((id) => id === fields.get("view")) ?? defaults.view,
    pattern: fields.get("pattern") ?? defaults.pattern,
    mode: fields.get("mode") ?? defaults.mode,
    search: fields.get("search") ?? defaults.search,
    stage: stageKinds.find((kind) => kind === fields.get("stage")) ?? defaults.stage,
    form: position("form"),
    tree: position("tree"),
    step: position("step"),
    node: fields.get("node"),
    item: fields.get("item") ?? defaults.item,
    part: fields.get("part") ?? defaults.part,
    filter: fields.get("filter") ?? defaults.filter,
  };
}

export function formatRoute(route: Route): string {
  const fields = new URLSearchParams({ target: route.target });
  for (const key of textFields) {
    if (route[key] !== defaults[key]) fields.set(key, String(route[key]));
  }
  for (const key of ["form", "tree", "step"] as const) {
    const value = route[key];
    if (value !== null) fields.set(key, String(value + countedFrom[key]));
  }
  return `#${fields}`;
}

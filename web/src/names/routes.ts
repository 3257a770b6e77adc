import type { Name, NameKind } from "../engine/replies.ts";
import { patternStart, type Route, type ViewId, viewStart } from "../state/route.ts";

const viewOf: Record<NameKind, ViewId> = {
  record: "records",
  class: "records",
  instruction: "instructions",
  pattern: "patterns",
  valueType: "types",
  combineRule: "combines",
  neonIntrinsic: "neon",
};

/** A class and a def may share a name. */
export const classPrefix = "class ";

export function itemOf({ kind, name }: Pick<Name, "kind" | "name">): string {
  return kind === "class" ? classPrefix + name : name;
}

/** Where a name leads from `route`. */
export function routeToName(route: Route, name: Pick<Name, "kind" | "name">): Route {
  const view = viewOf[name.kind];
  const start = { ...route, ...viewStart, view };
  if (name.kind === "pattern") return { ...start, ...patternStart, pattern: name.name };
  return { ...start, item: itemOf(name), filter: view === route.view ? route.filter : "" };
}

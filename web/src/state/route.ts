export const viewIds = ["patterns", "vt-lists"] as const;
export type ViewId = (typeof viewIds)[number];

/** The part of the state that a link holds, and that back and forward restore. */
export interface Route {
  target: string;
  view: ViewId;
  /** A record's name. Empty stands for the first pattern that the search finds. */
  pattern: string;
  /** A hardware mode. Empty stands for all of them. */
  mode: string;
  search: string;
}

const defaults: Omit<Route, "target"> = { view: "patterns", pattern: "", mode: "", search: "" };

export function routeTo(target: string, rest: Partial<Route> = {}): Route {
  return { target, ...defaults, ...rest };
}

/** Returns null for a fragment that names no target. */
export function parseRoute(fragment: string): Route | null {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const target = fields.get("target");
  if (!target) return null;
  return {
    target,
    view: viewIds.find((id) => id === fields.get("view")) ?? defaults.view,
    pattern: fields.get("pattern") ?? defaults.pattern,
    mode: fields.get("mode") ?? defaults.mode,
    search: fields.get("search") ?? defaults.search,
  };
}

export function formatRoute(route: Route): string {
  const fields = new URLSearchParams({ target: route.target });
  for (const key of ["view", "pattern", "mode", "search"] as const) {
    if (route[key] !== defaults[key]) fields.set(key, route[key]);
  }
  return `#${fields}`;
}

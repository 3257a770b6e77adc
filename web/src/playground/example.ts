import type { FrameSetting } from "../../embed/protocol.ts";
import { parseRoute, type Route, routeTo, type ViewId } from "../state/route.ts";
import { scratchFile } from "../text/places.ts";

/** The target of an example that is a whole description. */
export const noTarget = "none";
export const toyTarget = "Toy";

/** What an embed asks for. */
export interface Example {
  text: string;
  /** The file that holds the text. */
  file: string;
  /** Null for the editor and its problems alone. */
  view: ViewId | null;
  route: Route;
}

export function settingIn(fragment: string, name: FrameSetting): string {
  return new URLSearchParams(fragment.slice(1)).get(name) ?? "";
}

export function exampleOf(fragment: string): Example {
  const setting = (name: FrameSetting): string => settingIn(fragment, name);
  const target = setting("target") || toyTarget;
  // The other settings have the names that they have in the explorer's address.
  const address = `${new URLSearchParams({ target })}&${fragment.slice(1)}`;
  const route = parseRoute(address) ?? routeTo(target);
  const selection: Partial<Route> =
    route.view === "patterns"
      ? { pattern: setting("select"), node: setting("node") || null }
      : { item: setting("select"), part: setting("node"), node: null };
  return {
    text: setting("text"),
    file: target === noTarget ? "Example.td" : scratchFile,
    view: setting("view") === "problems" ? null : route.view,
    route: { ...route, ...selection },
  };
}

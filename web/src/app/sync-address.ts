// The address: `?workspace=ID` and then a route, or else a share link.
import { formatRoute, parseRoute, type Route } from "../state/route.ts";
import type { ExplorerStore, HistoryEntry } from "../state/store.ts";

export const linkPrefix = "#share=";

export function routeInAddress(): Route | null {
  return parseRoute(location.hash);
}

export function workspaceInAddress(): string | null {
  return new URLSearchParams(location.search).get("workspace");
}

export function linkInAddress(): string | null {
  return location.hash.startsWith(linkPrefix) ? location.hash.slice(linkPrefix.length) : null;
}

function goTo(address: string, entry: HistoryEntry): void {
  try {
    if (entry === "push") history.pushState(null, "", address);
    else history.replaceState(null, "", address);
  } catch {
    // Safari throws when a held arrow key changes the address too often. The next change mends it.
  }
}

export function showInAddress(id: string | null, route: Route | null, entry: HistoryEntry): void {
  const query = id === null ? "" : `?${new URLSearchParams({ workspace: id })}`;
  goTo(location.pathname + query + (route ? formatRoute(route) : ""), entry);
}

/** Keeps the fragment and the title up with the route. No fragment stands for `home`. */
export function syncAddress(store: ExplorerStore, home: Route, signal: AbortSignal): void {
  const workspace = workspaceInAddress();
  const stop = store.subscribe(
    ({ route }) => formatRoute(route),
    (fragment) => {
      const { route, historyEntry } = store.getState();
      document.title = [route.pattern, route.target, "tdlens"].filter(Boolean).join(" · ");
      // The back button may have led to another workspace, which has yet to open.
      if (workspaceInAddress() !== workspace) return;
      if (fragment !== formatRoute(routeInAddress() ?? home)) goTo(fragment, historyEntry);
    },
    { fireImmediately: true },
  );
  signal.addEventListener("abort", stop);
}

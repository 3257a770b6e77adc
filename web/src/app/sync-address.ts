import { jumpTo } from "../state/actions.ts";
import { formatRoute, parseRoute, type Route } from "../state/route.ts";
import type { ExplorerStore } from "../state/store.ts";
import { firstScreen } from "./examples.ts";

export function routeInAddress(): Route {
  return parseRoute(location.hash) ?? firstScreen;
}

/** Keeps the route and the address's fragment equal, whichever of them changes. */
export function syncAddress(store: ExplorerStore): void {
  store.subscribe(
    ({ route }) => formatRoute(route),
    (fragment) => {
      const { route, historyEntry } = store.getState();
      document.title = [route.pattern, route.target, "tdlens"].filter(Boolean).join(" · ");
      if (fragment === formatRoute(routeInAddress())) return;
      try {
        if (historyEntry === "push") history.pushState(null, "", fragment);
        else history.replaceState(null, "", fragment);
      } catch {
        // Safari throws when a held arrow key changes the address too often. The next change mends it.
      }
    },
    { fireImmediately: true },
  );
  window.addEventListener("popstate", () => jumpTo(store, routeInAddress(), "replace"));
}

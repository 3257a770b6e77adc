import { jumpTo } from "../state/actions.ts";
import { parseRoute } from "../state/route.ts";
import type { ExplorerStore } from "../state/store.ts";
import type { Example } from "./example.ts";
import { explorerLink } from "./explorer-link.ts";

/**
 * A frame shares its host's history, so its address must never change. A link within the view is
 * followed in the store alone, and any other opens in the explorer.
 */
export function followLinks(store: ExplorerStore, example: Example): void {
  async function onClick(event: MouseEvent): Promise<void> {
    const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
    const route = parseRoute(link?.getAttribute("href") ?? "");
    if (!route || event.defaultPrevented || event.button > 1) return;
    event.preventDefault();
    const wantsTab = event.button === 1 || event.ctrlKey || event.metaKey;
    const isHere = route.view === example.view && route.target === example.route.target;
    if (isHere && !wantsTab) jumpTo(store, route);
    else window.open(await explorerLink(store.getState(), example, route), "_blank", "noopener");
  }
  window.addEventListener("click", onClick);
  window.addEventListener("auxclick", onClick);
}

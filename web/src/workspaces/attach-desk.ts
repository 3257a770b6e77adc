import type { Desk } from "./desk.ts";

/** Ties the desk to the life of the page: its address, and its being hidden or closed. */
export function attachDesk(desk: Desk): void {
  void desk.followAddress();
  window.addEventListener("popstate", () => desk.followAddress());
  window.addEventListener("beforeunload", (event) => {
    if (!desk.saveAtOnce()) event.preventDefault();
  });
  // A phone ends a hidden page with no further word.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) desk.saveAtOnce();
  });
}

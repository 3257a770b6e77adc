// The frame's side of web/embed/protocol.ts.
import type { ToFrame, ToHost } from "../../embed/protocol.ts";
import { settingIn } from "./example.ts";

const hostOrigin = settingIn(location.hash, "origin");

export function followTheme(): void {
  const show = (theme: string): void => document.documentElement.setAttribute("data-theme", theme);
  show(settingIn(location.hash, "theme"));
  window.addEventListener("message", (event: MessageEvent<Partial<ToFrame> | null>) => {
    const { source, origin, data } = event;
    if (source !== window.parent || origin !== hostOrigin) return;
    if (typeof data?.theme === "string") show(data.theme);
  });
}

export function reportHeightOf(content: HTMLElement): void {
  function report(): void {
    const message: ToHost = { height: Math.ceil(content.getBoundingClientRect().height) };
    // A page that was opened from a file has no origin to name.
    window.parent.postMessage(message, /^https?:/.test(hostOrigin) ? hostOrigin : "*");
  }
  // Nothing is observed in a frame that has no height yet.
  report();
  new ResizeObserver(report).observe(content);
}

/** A screen reader lists the landmarks of all frames together, so each must say whose it is. */
export function labelLandmarksIn(content: HTMLElement): void {
  const ending = ` in ${settingIn(location.hash, "title")}`;
  new MutationObserver(() => {
    for (const landmark of content.querySelectorAll(":is(nav, section)[aria-label]")) {
      if (!landmark.ariaLabel?.endsWith(ending)) landmark.ariaLabel += ending;
    }
  }).observe(content, { childList: true, subtree: true });
}

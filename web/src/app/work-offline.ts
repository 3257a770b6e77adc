import { siteUrl } from "./site.ts";

/** Registers web/service-worker, and has it keep what the page fetched before it was there. */
export async function workOffline(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    await serviceWorker.register(new URL("service-worker.js", siteUrl));
    const registration = await serviceWorker.ready;
    function report(entries: PerformanceEntryList): void {
      registration.active?.postMessage(entries.map(({ name }) => name));
    }
    const reportAll = (): void => report(performance.getEntriesByType("resource"));
    new PerformanceObserver((list) => report(list.getEntries())).observe({ type: "resource" });
    serviceWorker.addEventListener("controllerchange", reportAll);
    reportAll();
    // Left to itself, a browser may put off looking for a new release.
    await registration.update();
  } catch {
    // There is no service worker without TLS or storage, and no update without the server.
  }
}

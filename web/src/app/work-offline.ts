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
  } catch {
    // There is none without TLS, or where storage is denied. The page then needs its server.
  }
}

// Runs the core off the page's thread. A worker loads one target and is then thrown away.
import { expose, type ProxyMarked, proxy } from "comlink";
import { Bundle, loadCore, type Progress, type Workspace } from "../../../wasm/src/index.ts";

const progressIntervalMs = 50;

/** Passes on every change of phase, but no more counts than the eye can follow. */
function throttled(report: (progress: Progress) => void): (progress: Progress) => void {
  let last = { phase: "", time: 0 };
  return (progress) => {
    const time = performance.now();
    if (progress.phase === last.phase && time - last.time < progressIntervalMs) return;
    last = { phase: progress.phase, time };
    report(progress);
  };
}

async function open(
  target: string,
  download: (address: string) => Promise<Uint8Array<ArrayBuffer>>,
  onProgress: (progress: Progress) => void,
): Promise<Workspace & ProxyMarked> {
  // The core's loader fetches its own binary. Send that through the page, which has it already.
  globalThis.fetch = async (address) =>
    new Response(await download(String(address)), {
      headers: { "Content-Type": "application/wasm" },
    });
  const [core, sources] = await Promise.all([loadCore(), new Bundle(download).sources(target)]);

  const report = throttled(onProgress);
  report({ phase: "records", done: 0, total: 0 });
  const workspace = core.open({ ...sources, onProgress: report });
  workspace.buildPatterns();
  return proxy(workspace);
}

export type OpenTarget = typeof open;
expose(open);

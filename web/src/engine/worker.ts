// Runs the core off the page's thread. A worker loads one target and is then thrown away.
import { expose, type ProxyMarked, proxy } from "comlink";
import { loadCore, type Progress, type Sources, type Workspace } from "../../../wasm/src/index.ts";
import { withoutTarget } from "./without-target.ts";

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
  module: WebAssembly.Module,
  { files, ...input }: Omit<Sources, "readFile">,
  edited: ReadonlyMap<string, string>,
  onProgress: (progress: Progress) => void,
): Promise<Workspace & ProxyMarked> {
  const core = await loadCore(
    (imports: WebAssembly.Imports) => new WebAssembly.Instance(module, imports),
  );
  function readFile(path: string): Uint8Array | undefined {
    const text = edited.get(path);
    return text === undefined ? files.get(path) : new TextEncoder().encode(text);
  }

  const report = throttled(onProgress);
  report({ phase: "records", done: 0, total: 0 });
  const start = performance.now();
  let hasTarget = false;
  const workspace = core.open({
    ...input,
    readFile,
    onProgress(progress) {
      hasTarget ||= progress.phase === "target";
      report(progress);
    },
  });
  workspace.check();
  // For the browser's profiler, and the benchmark.
  performance.measure("load", { start });
  return proxy(hasTarget ? workspace : withoutTarget(workspace));
}

export type OpenTarget = typeof open;
expose(open);

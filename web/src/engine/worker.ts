// Runs the core off the page's thread. A worker does one job, such as a load, and is thrown away.
import { expose, type ProxyMarked, proxy } from "comlink";
import {
  type Core,
  type FoundDescription,
  loadCore,
  type Progress,
  type Workspace,
} from "../../../wasm/src/index.ts";
import { plainPath } from "../text/paths.ts";
import type { DescriptionFiles } from "./descriptions.ts";
import { withPlainPaths } from "./plain-paths.ts";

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

function coreOf(module: WebAssembly.Module): Promise<Core> {
  return loadCore((imports: WebAssembly.Imports) => new WebAssembly.Instance(module, imports));
}

async function open(
  module: WebAssembly.Module,
  { files, ...input }: DescriptionFiles,
  edited: ReadonlyMap<string, string>,
  onProgress: (progress: Progress) => void,
): Promise<Workspace & ProxyMarked> {
  const core = await coreOf(module);
  const spellings = new Map<string, string>();
  function readFile(spelling: string): Uint8Array | undefined {
    const path = plainPath(spelling);
    if (path !== spelling && files.has(path)) spellings.set(path, spelling);
    const text = edited.get(path);
    return text === undefined ? files.get(path) : new TextEncoder().encode(text);
  }

  const report = throttled(onProgress);
  report({ phase: "records", done: 0, total: 0 });
  const start = performance.now();
  const workspace = core.open({ ...input, readFile, onProgress: report });
  workspace.check();
  // For the browser's profiler, and the benchmark.
  performance.measure("load", { start });
  return proxy(withPlainPaths(workspace, spellings));
}

async function discover(
  module: WebAssembly.Module,
  files: ReadonlyMap<string, Uint8Array>,
  root: string,
  includeDirs: string[],
): Promise<FoundDescription[]> {
  const core = await coreOf(module);
  return core.discover({
    paths: [...files.keys()],
    root,
    includeDirs,
    readFile: (path) => files.get(path),
  });
}

const jobs = { open, discover };
export type CoreWorker = typeof jobs;
expose(jobs);

import { type Remote, wrap } from "comlink";
import type { CoreWorker } from "./worker.ts";

export interface Failure {
  stage: "download" | "core";
  message: string;
}

export interface RunningWorker {
  remote: Remote<CoreWorker>;
  end(): void;
}

export function startWorker(onFailure: (failure: Failure) => void): RunningWorker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  // A script that cannot be fetched gives a bare event, with no message.
  worker.addEventListener("error", ({ message }) =>
    onFailure(
      message
        ? { stage: "core", message }
        : { stage: "download", message: "the worker's script could not be fetched" },
    ),
  );
  return { remote: wrap<CoreWorker>(worker), end: () => worker.terminate() };
}

import type { Descriptions } from "../engine/descriptions.ts";
import type { FoundDescription } from "../engine/replies.ts";
import { type RunningWorker, startWorker } from "../engine/start-worker.ts";
import type { OwnFiles } from "./own-files.ts";

/** Has the core look through the files, in a worker of its own. */
export async function discover(from: Descriptions, own: OwnFiles): Promise<FoundDescription[]> {
  const module = await from.core();
  let worker: RunningWorker | undefined;
  return new Promise<FoundDescription[]>((resolve, reject) => {
    worker = startWorker(({ message }) => reject(new Error(message)));
    worker.remote
      .discover(module, own.files, own.root, own.given.includeDirs)
      .then(resolve, reject);
  }).finally(() => worker?.end());
}

import { proxy, type Remote, wrap } from "comlink";
import { Bundle } from "../../../wasm/src/bundle.ts";
import type { Workspace } from "../../../wasm/src/index.ts";
import type { Downloads } from "./downloads.ts";
import type { Phase, Progress } from "./replies.ts";
import type { OpenTarget } from "./worker.ts";

export interface LoadProgress extends Omit<Progress, "phase"> {
  phase: "download" | Phase;
}

export interface Failure {
  stage: "download" | "core";
  message: string;
}

/**
 * Puts a question to the workspace in the worker. It never rejects: a failure goes to `onFailure`,
 * and a failed or closed engine never answers, so nothing acts on a target that has been left.
 */
export type Ask = <T>(question: (workspace: Remote<Workspace>) => Promise<T>) => Promise<T>;

export interface EngineListeners {
  onTargets: (names: string[]) => void;
  onProgress: (progress: LoadProgress) => void;
  onFailure: (failure: Failure) => void;
}

/** One worker, holding one target. */
export class Engine {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #downloads: Downloads;
  readonly #listeners: EngineListeners;
  #isClosed = false;

  constructor(downloads: Downloads, listeners: EngineListeners) {
    this.#downloads = downloads;
    this.#listeners = listeners;
    // A script that cannot be fetched gives a bare event, with no message.
    this.#worker.addEventListener("error", ({ message }) =>
      message
        ? this.#fail("core", message)
        : this.#fail("download", "the worker's script could not be fetched"),
    );
  }

  async open(target: string): Promise<Ask> {
    const download = (address: string): Promise<Uint8Array<ArrayBuffer>> =>
      this.#guard("download", this.#downloads.get(address));
    const descriptions = await this.#guard("download", new Bundle(download).descriptions());
    const names = descriptions.map(({ name }) => name);
    this.#listeners.onTargets(names);
    if (!names.includes(target)) {
      return this.#guard("download", Promise.reject(`there is no target named ${target}`));
    }

    const onProgress = (progress: Progress): void => {
      if (!this.#isClosed) this.#listeners.onProgress(progress);
    };
    const workspace = await this.#guard(
      "core",
      wrap<OpenTarget>(this.#worker)(target, proxy(download), proxy(onProgress)),
    );
    return (question) => this.#guard("core", question(workspace));
  }

  close(): void {
    this.#isClosed = true;
    this.#worker.terminate();
  }

  #guard<T>(stage: Failure["stage"], work: Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      work.then(
        (value) => this.#isClosed || resolve(value),
        (cause) => this.#fail(stage, cause instanceof Error ? cause.message : String(cause)),
      );
    });
  }

  /** The core cannot unwind, so after any failure its memory is not to be trusted. */
  #fail(stage: Failure["stage"], message: string): void {
    if (this.#isClosed) return;
    this.close();
    this.#listeners.onFailure({ stage, message });
  }
}

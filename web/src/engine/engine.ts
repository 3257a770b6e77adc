import { proxy, type Remote, wrap } from "comlink";
import type { Sources, Workspace } from "../../../wasm/src/index.ts";
import { scratchFile } from "../text/places.ts";
import type { Revision, Texts } from "../text/revision.ts";
import { track } from "../text/tracking.ts";
import type { Downloads } from "./downloads.ts";
import type { Phase, Progress, ScratchResult } from "./replies.ts";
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

/** A target that a worker has loaded. */
export interface LoadedTarget {
  ask: Ask;
  /** What the worker will have read by the time that it answers the next question. */
  texts: () => Texts;
  setScratch: (scratch: Revision) => Promise<ScratchResult>;
  /** For a question that carries a newer text of one file, and whose reply has places in that. */
  askAbout: (file: string, revision: Revision) => Ask;
}

export interface EngineListeners {
  onTargets: (names: string[]) => void;
  onSources: (sources: Sources) => void;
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

  /** Loads the target from cold, with `texts` in place of its own files. */
  async open(target: string, texts: Texts): Promise<LoadedTarget> {
    const [module, { mainFile, includeDirs, files }] = await Promise.all([
      this.#guard("download", this.#downloads.core()),
      this.#sources(target),
    ]);
    const read = new Map([...texts].filter(([file]) => files.has(file)));
    const edited = new Map([...read].map(([file, { doc }]) => [file, doc.toString()]));
    const onProgress = proxy((progress: Progress): void => {
      if (!this.#isClosed) this.#listeners.onProgress(progress);
    });
    const open = wrap<OpenTarget>(this.#worker);
    const input = { mainFile, includeDirs, files };
    return this.#loaded(await this.#guard("core", open(module, input, edited, onProgress)), read);
  }

  close(): void {
    this.#isClosed = true;
    this.#worker.terminate();
  }

  async #sources(target: string): Promise<Sources> {
    const names = await this.#guard("download", this.#downloads.targets());
    this.#listeners.onTargets(names);
    const sources = await this.#guard(
      "download",
      names.includes(target)
        ? this.#downloads.sources(target)
        : Promise.reject(`there is no target named ${target}`),
    );
    this.#listeners.onSources(sources);
    return sources;
  }

  #loaded(workspace: Remote<Workspace>, opened: Texts): LoadedTarget {
    // The worker answers in order, so a reply is about the texts as they stood when it was asked.
    let texts = opened;
    const answer = async <T>(question: Promise<T>, about: Texts): Promise<T> => {
      const reply = await this.#guard("core", question);
      track(reply, about);
      return reply;
    };
    return {
      ask: (question) => answer(question(workspace), texts),
      texts: () => texts,
      setScratch(scratch) {
        texts = new Map(texts).set(scratchFile, scratch);
        return answer(workspace.setScratch(scratch.doc.toString()), texts);
      },
      askAbout: (file, revision) => (question) =>
        answer(question(workspace), new Map(texts).set(file, revision)),
    };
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

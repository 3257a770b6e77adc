import { proxy, type Remote } from "comlink";
import type { Workspace } from "../../../wasm/src/index.ts";
import { messageOf } from "../controls/format.ts";
import { scratchFile } from "../text/places.ts";
import { docOfBytes, type Revision, type Texts } from "../text/revision.ts";
import { track } from "../text/tracking.ts";
import type { DescriptionFiles, Descriptions } from "./descriptions.ts";
import type { Phase, Progress, ScratchResult } from "./replies.ts";
import { type Failure, startWorker } from "./start-worker.ts";

export type { Failure };

export interface LoadProgress extends Omit<Progress, "phase"> {
  phase: "download" | Phase;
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
  onSources: (sources: DescriptionFiles) => void;
  onProgress: (progress: LoadProgress) => void;
  onFailure: (failure: Failure) => void;
}

/** One worker, holding one target. */
export class Engine {
  readonly #worker = startWorker(({ stage, message }) => this.#fail(stage, message));
  readonly #descriptions: Descriptions;
  readonly #listeners: EngineListeners;
  #isClosed = false;

  constructor(descriptions: Descriptions, listeners: EngineListeners) {
    this.#descriptions = descriptions;
    this.#listeners = listeners;
  }

  /** Loads the target from cold, with `texts` in place of its own files. */
  async open(target: string, texts: Texts): Promise<LoadedTarget> {
    const [module, { mainFile, includeDirs, defines = [], files }] = await Promise.all([
      this.#guard("download", this.#descriptions.core()),
      this.#sources(target),
    ]);
    const read = new Map([...texts].filter(([file]) => files.has(file)));
    const edited = new Map<string, string>();
    for (const [file, { doc }] of read) {
      // The core has things to say about a file's bytes that its text no longer shows.
      const bytes = files.get(file);
      if (bytes && !doc.eq(docOfBytes(bytes))) edited.set(file, doc.toString());
    }
    const onProgress = proxy((progress: Progress): void => {
      if (!this.#isClosed) this.#listeners.onProgress(progress);
    });
    const open = this.#worker.remote.open;
    const input = { mainFile, includeDirs, defines, files };
    return this.#loaded(await this.#guard("core", open(module, input, edited, onProgress)), read);
  }

  close(): void {
    this.#isClosed = true;
    this.#worker.end();
  }

  async #sources(target: string): Promise<DescriptionFiles> {
    const names = await this.#guard("download", this.#descriptions.targets());
    this.#listeners.onTargets(names);
    const sources = await this.#guard(
      "download",
      names.includes(target)
        ? this.#descriptions.sources(target)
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
        (cause) => this.#fail(stage, messageOf(cause)),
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

import { shallow } from "zustand/shallow";
import type { Descriptions } from "../../engine/descriptions.ts";
import { Engine, type Failure } from "../../engine/engine.ts";
import type { Texts } from "../../text/revision.ts";
import { navigate } from "../actions.ts";
import { revisedFiles } from "../files.ts";
import { adoptOriginals } from "../originals.ts";
import { type ExplorerStore, unloaded } from "../store.ts";
import { adoptSnapshot } from "./adopt-snapshot.ts";
import { chooseView } from "./choose-view.ts";

const typingPauseMs = 400;

/**
 * Every settled result is a cold load in a new worker, since a load cannot be interrupted and a
 * WebAssembly heap never shrinks. The worker before it goes on answering until it is done.
 */
export class TargetLoader {
  readonly #store: ExplorerStore;
  readonly #descriptions: Descriptions;
  #answering: Engine | null = null;
  #loading: Engine | null = null;
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** The texts that the latest load was, or will be, given. */
  #texts: Texts = new Map();
  #isStopped = false;

  constructor(store: ExplorerStore, descriptions: Descriptions) {
    this.#store = store;
    this.#descriptions = descriptions;
  }

  changeTarget(): void {
    this.rest();
    this.#store.setState({ ...unloaded, sourceFile: null, bundledFiles: null });
    void this.load();
  }

  /** Loads again after a pause, if a file of the target has changed. */
  settleEdits(): void {
    const state = this.#store.getState();
    const revisions = (texts: Texts): unknown[] => revisedFiles(state).map((f) => texts.get(f));
    if (shallow(revisions(state.texts), revisions(this.#texts))) return;
    this.#texts = state.texts;
    this.#abandonLoad();
    if (state.snapshot) this.#store.setState({ progress: null });
    this.#pause = setTimeout(() => this.load(), typingPauseMs);
  }

  stop(): void {
    this.#isStopped = true;
    this.rest();
  }

  /** Ends the workers until the next load. */
  rest(): void {
    this.#abandonLoad();
    this.#closeAnswering();
  }

  async load(): Promise<void> {
    if (this.#isStopped) return;
    const store = this.#store;
    const { route, texts } = store.getState();
    this.#abandonLoad();
    this.#texts = texts;
    const engine: Engine = new Engine(this.#descriptions, {
      onTargets: (targets) => store.setState({ targets }),
      onSources({ files, mainFile }) {
        adoptOriginals(store, files);
        store.setState(({ sourceFile }) => ({ sourceFile: sourceFile ?? mainFile }));
      },
      onProgress: (progress) => engine === this.#loading && store.setState({ progress }),
      onFailure: (failure) => this.#fail(engine, failure),
    });
    this.#loading = engine;
    store.setState({ failure: null, progress: { phase: "download", done: 0, total: 0 } });

    await adoptSnapshot(store, await engine.open(route.target, texts));
    if (!this.#answering) void chooseView(store);
    this.#closeAnswering();
    this.#answering = engine;
    this.#loading = null;
    store.setState({ progress: null });

    // A link may name a mode that this target lacks, and an edit may remove one.
    const {
      snapshot,
      route: { mode },
    } = store.getState();
    if (mode && !snapshot?.summary.modes.includes(mode)) navigate(store, { mode: "" }, "replace");
  }

  #fail(engine: Engine, failure: Failure): void {
    if (engine === this.#loading) this.#loading = null;
    this.#closeAnswering();
    // If a load is under way, it takes the place of the worker that failed.
    const { progress } = this.#store.getState();
    this.#store.setState(this.#loading ? { ...unloaded, progress } : { ...unloaded, failure });
  }

  #abandonLoad(): void {
    clearTimeout(this.#pause);
    this.#loading?.close();
    this.#loading = null;
  }

  #closeAnswering(): void {
    this.#answering?.close();
    this.#answering = null;
  }
}

import type { OwnDescriptions } from "../own/own-descriptions.ts";
import { revertFile, setText } from "../state/originals.ts";
import { formatRoute } from "../state/route.ts";
import type { ExplorerStore } from "../state/store.ts";
import { docOf, type Revision } from "../text/revision.ts";
import { readLabel, updateEdit, writeFiles, writeLabel } from "./database.ts";
import { writeJournal } from "./journal.ts";
import { type PendingEdit, reconcile } from "./reconcile.ts";
import { type Edit, randomId, type Workspace } from "./workspace.ts";

/** Saving keeps out of the way of the keys: it waits for a pause, though not for ever. */
const pauseMs = 250;
const longestWaitMs = 2000;

function editIn(revision: Revision | undefined): Edit | null {
  if (!revision || revision.doc.eq(revision.base)) return null;
  return { text: revision.doc.toString(), base: revision.base.toString() };
}

export type SaveFailure = "denied" | "full";

/** Keeps one open workspace in storage, and in step with the other tabs that have it open. */
export class Saver {
  failure: SaveFailure | null = null;
  readonly #opened: Workspace;
  readonly #store: ExplorerStore;
  readonly #descriptions: OwnDescriptions | null;
  readonly #onOutcome: () => void;
  readonly #writer = randomId();
  readonly #otherTabs: BroadcastChannel;
  /** Each file's text as this tab last read it from storage or wrote it there. */
  readonly #seen: Map<string, string | null>;
  /** Files that have changed, here or in another tab, and those that are being written. */
  #changed = new Set<string>();
  #writing = new Set<string>();
  #correctedFiles = new Set<string>();
  #hasNewFiles = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waitingSince = 0;
  #queue: Promise<void> = Promise.resolve();
  #isClosed = false;

  constructor(
    opened: Workspace,
    store: ExplorerStore,
    descriptions: OwnDescriptions | null,
    onOutcome: () => void,
  ) {
    this.#opened = opened;
    this.#store = store;
    this.#descriptions = descriptions;
    this.#onOutcome = onOutcome;
    const { storedTexts, edits, setups } = opened;
    this.#seen = new Map(storedTexts ?? [...edits].map(([file, { text }]) => [file, text]));
    if (storedTexts) {
      this.#changed = new Set([...storedTexts.keys(), ...edits.keys()]);
      this.#correctedFiles = new Set(setups.keys());
      this.#hasNewFiles = true;
    }
    this.#otherTabs = new BroadcastChannel(`tdlens:${opened.id}`);
    this.#otherTabs.onmessage = ({ data: file }: MessageEvent<string>) => this.#noteChange(file);
    store.subscribe(({ texts }, before) => {
      if (texts === before.texts) return;
      for (const [file, revision] of texts) {
        if (revision !== before.texts.get(file)) this.#noteChange(file);
      }
    });
  }

  /** The workspace as it stands in the page. */
  current(): Workspace {
    const { texts, route } = this.#store.getState();
    const edits = [...texts].flatMap(([file, revision]) => {
      const edit = editIn(revision);
      return edit ? [[file, edit] as const] : [];
    });
    return {
      ...this.#opened,
      fragment: formatRoute(route),
      own: this.#descriptions?.own ?? null,
      setups: this.#descriptions?.corrections ?? new Map(),
      edits: new Map(edits),
      storedTexts: this.#seen,
    };
  }

  saveCorrection(mainFile: string): Promise<void> {
    this.#correctedFiles.add(mainFile);
    return this.save();
  }

  saveFiles(): Promise<void> {
    this.#hasNewFiles = true;
    return this.save();
  }

  /** It never rejects. What could not be written is tried again the next time. */
  save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#queue = this.#queue.then(async () => {
      if (this.#isClosed) return;
      try {
        await this.#write();
        this.failure = null;
      } catch (error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        this.failure = isFull ? "full" : "denied";
      }
      this.#onOutcome();
    });
    return this.#queue;
  }

  get hasUnsavedEdits(): boolean {
    return this.#changed.size + this.#writing.size > 0;
  }

  /** For a page that is closing. Returns whether all is safe. */
  saveAtOnce(): boolean {
    const files = [...new Set([...this.#writing, ...this.#changed])];
    const edits = files.map((file) => this.#pending(file));
    const isSafe = files.length === 0 || writeJournal(this.#opened.id, this.#writer, edits);
    return isSafe && !this.failure;
  }

  /** Nothing is written once this has settled. */
  close(): Promise<void> {
    this.#isClosed = true;
    this.#otherTabs.close();
    return this.#queue;
  }

  #noteChange(file: string): void {
    this.#changed.add(file);
    if (this.#timer === undefined) this.#waitingSince = performance.now();
    else if (performance.now() - this.#waitingSince > longestWaitMs - pauseMs) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), pauseMs);
  }

  #pending(file: string): PendingEdit {
    const edit = editIn(this.#store.getState().texts.get(file));
    return { file, edit, writer: this.#writer, seen: this.#seen.get(file) ?? null };
  }

  async #write(): Promise<void> {
    const { id, name, kind } = this.#opened;
    const corrections = this.#descriptions?.corrections;
    // It is new, or another tab has deleted it while it was still in use here.
    const isAbsent = !(await readLabel(id));
    if (isAbsent) {
      for (const file of this.#store.getState().texts.keys()) this.#changed.add(file);
      for (const file of corrections?.keys() ?? []) this.#correctedFiles.add(file);
    }
    if ((isAbsent || this.#hasNewFiles) && kind === "files" && this.#descriptions) {
      await writeFiles(id, this.#descriptions.own);
      this.#hasNewFiles = false;
    }

    this.#writing = new Set([...this.#writing, ...this.#changed]);
    this.#changed = new Set();
    for (const file of this.#writing) {
      await this.#exchange(file);
      this.#writing.delete(file);
    }
    // A journal from a closing that was called off is out of date now.
    writeJournal(id, this.#writer, []);

    const corrected = [...this.#correctedFiles];
    await writeLabel(
      { id, name, kind, fragment: formatRoute(this.#store.getState().route) },
      new Map(corrected.map((file) => [file, corrections?.get(file) ?? null])),
    );
    for (const file of corrected) this.#correctedFiles.delete(file);
  }

  /** Stores this tab's text of a file, takes another tab's, or does both. */
  async #exchange(file: string): Promise<void> {
    let text: string | null = null;
    let isNews = false;
    await updateEdit(this.#opened.id, file, (stored) => {
      const pending = this.#pending(file);
      const outcome = reconcile(stored, pending);
      const { edit } = outcome;
      text = edit?.text ?? null;
      isNews = outcome !== stored;
      if (text !== (pending.edit?.text ?? null)) {
        // At once, so that no key comes between. It holds even if the writing then fails.
        if (edit) setText(this.#store, file, docOf(edit.text), docOf(edit.base));
        else revertFile(this.#store, file);
        this.#seen.set(file, stored?.edit?.text ?? null);
      }
      return outcome;
    });
    this.#seen.set(file, text);
    if (isNews && !this.#isClosed) this.#otherTabs.postMessage(file);
  }
}

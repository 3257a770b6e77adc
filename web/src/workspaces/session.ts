import { firstScreen, supplyExampleText } from "../app/examples.ts";
import type { Downloads } from "../engine/downloads.ts";
import { changeFiles, leadToIncluder, stayInFile } from "../own/own-actions.ts";
import { OwnDescriptions } from "../own/own-descriptions.ts";
import { nameOfFiles, type OwnFiles, type Setup } from "../own/own-files.ts";
import { type FolderState, fetchFolder, followFolder } from "../own/served-folder.ts";
import { reload, selectTarget } from "../state/actions.ts";
import { type Route, routeTo } from "../state/route.ts";
import { startExplorer } from "../state/start.ts";
import { createExplorerStore, type ExplorerStore } from "../state/store.ts";
import { docOf, firstRevision } from "../text/revision.ts";
import { Saver } from "./saver.ts";
import { randomId, type Workspace } from "./workspace.ts";

/** A workspace whose files have been fetched and looked through. */
export interface Prepared {
  workspace: Workspace;
  descriptions: OwnDescriptions | null;
  folder: FolderState | null;
}

export async function prepare(saved: Workspace, downloads: Downloads): Promise<Prepared> {
  const folder = saved.kind === "folder" ? await fetchFolder() : null;
  const workspace = folder ? { ...saved, own: folder.own, name: nameOfFiles(folder.own) } : saved;
  const { own, setups } = workspace;
  const descriptions = own && new OwnDescriptions(downloads, own, setups);
  await descriptions?.rediscover();
  return { workspace, descriptions, folder };
}

export interface SessionListeners {
  onSaveOutcome: () => void;
  onFolderTrouble: (cause: string | null) => void;
}

/** One workspace, open in an explorer of its own. */
export class Session {
  readonly key = randomId();
  readonly workspace: Workspace;
  readonly descriptions: OwnDescriptions | null;
  readonly store: ExplorerStore;
  readonly saver: Saver;
  /** What an address without a fragment shows. */
  readonly home: Route;
  readonly #closing = new AbortController();

  constructor(
    { workspace, descriptions, folder }: Prepared,
    route: Route | null,
    downloads: Downloads,
    listeners: SessionListeners,
  ) {
    this.workspace = workspace;
    this.descriptions = descriptions;
    const openedFile = folder?.manifest.openedFile;
    const includer = openedFile ? descriptions?.foundWith(openedFile)?.mainFile : undefined;
    const first = includer ? descriptions?.nameOf(includer) : descriptions?.firstName;
    this.home = first === undefined ? firstScreen : routeTo(first);

    const texts = [...workspace.edits].map(
      ([file, { text, base }]) => [file, firstRevision(docOf(text), docOf(base))] as const,
    );
    const store = createExplorerStore(route ?? this.home, new Map(texts));
    this.store = store;
    store.setState({ showsFileTree: descriptions !== null });
    this.signal.addEventListener("abort", startExplorer(store, descriptions ?? downloads));
    this.saver = new Saver(workspace, store, descriptions, listeners.onSaveOutcome);
    supplyExampleText(store);

    if (!descriptions) return;
    leadToIncluder(store, descriptions);
    if (!route && openedFile && openedFile !== includer) stayInFile(store, openedFile);
    if (!folder) return;
    const onChange = (own: OwnFiles): Promise<void> => changeFiles(store, descriptions, own);
    void followFolder(folder, { onChange, onTrouble: listeners.onFolderTrouble }, this.signal);
  }

  /** Aborted when the session is closed. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  /** Shows the file as a description. A null `setup` is the one that tdlens guesses. */
  correct(mainFile: string, setup: Setup | null): void {
    if (!this.descriptions) return;
    this.descriptions.correct(mainFile, setup);
    const name = this.descriptions.nameOf(mainFile);
    if (name === this.store.getState().route.target) reload(this.store);
    else selectTarget(this.store, name);
    void this.saver.saveCorrection(mainFile);
  }

  /** A file that is there already is replaced, and its edits are carried over. */
  async addFiles(added: ReadonlyMap<string, Uint8Array>): Promise<void> {
    if (!this.descriptions) return;
    const { own } = this.descriptions;
    const files = new Map([...own.files, ...added]);
    await changeFiles(this.store, this.descriptions, { ...own, files });
    await this.saver.saveFiles();
  }

  close(): Promise<void> {
    this.#closing.abort();
    return this.saver.close();
  }
}

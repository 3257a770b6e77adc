import { createStore } from "zustand/vanilla";
import {
  linkInAddress,
  routeInAddress,
  showInAddress,
  syncAddress,
  workspaceInAddress,
} from "../app/sync-address.ts";
import { messageOf } from "../controls/format.ts";
import type { Downloads } from "../engine/downloads.ts";
import { nameOfFiles } from "../own/own-files.ts";
import { type Picked, readPicked, rooted, under } from "../own/read-picked.ts";
import { servedFolderId } from "../own/served-folder.ts";
import { jumpTo } from "../state/actions.ts";
import { parseRoute, type Route } from "../state/route.ts";
import type { HistoryEntry } from "../state/store.ts";
import { pathWithin } from "../text/paths.ts";
import type { SaveFailure } from "./saver.ts";
import { type Prepared, prepare, Session } from "./session.ts";
import { Shelf } from "./shelf.ts";
import { bundledId, bundledName, newWorkspace, type Workspace } from "./workspace.ts";

export interface DeskState {
  /** Null only until the first workspace has opened. */
  session: Session | null;
  isOpening: boolean;
  /** What went wrong with the last opening, or is worth knowing about it. Code is in backticks. */
  notice: string | null;
  saveFailure: SaveFailure | null;
  folderTrouble: string | null;
  isSetupOpen: boolean;
}

/** What is to be opened. */
export interface Opening extends Prepared {
  route: Route | null;
  /** It has yet to be saved. */
  isNew?: boolean;
  notice?: string | undefined;
}

/** Holds the one open workspace, and opens others: from the address, the shelf, files or a link. */
export class Desk {
  readonly state = createStore<DeskState>(() => ({
    session: null,
    isOpening: false,
    notice: null,
    saveFailure: null,
    folderTrouble: null,
    isSetupOpen: false,
  }));
  readonly shelf = new Shelf();
  readonly downloads: Downloads;
  readonly servedId = servedFolderId();
  /** The workspace of an address that names none. */
  readonly defaultId = this.servedId ?? bundledId;
  #queue: Promise<void> = Promise.resolve();

  constructor(downloads: Downloads) {
    this.downloads = downloads;
  }

  async followAddress(): Promise<void> {
    const link = linkInAddress();
    const id = workspaceInAddress() ?? this.defaultId;
    const route = routeInAddress();
    const { session } = this.state.getState();
    if (link !== null) {
      await this.#open("Could not open the link", "replace", async () =>
        (await import("../sharing/open-link.ts")).openingOfLink(link, this),
      );
    } else if (id === session?.workspace.id) {
      jumpTo(session.store, route ?? session.home, "replace");
    } else {
      await this.#open("Could not open the workspace", "replace", async () => ({
        ...(await this.prepareSaved(id)),
        route,
      }));
    }
  }

  openSaved(id: string): Promise<void> {
    return this.#open("Could not open the workspace", "push", async () => {
      const prepared = await this.prepareSaved(id);
      return { ...prepared, route: parseRoute(prepared.workspace.fragment) };
    });
  }

  openPicked(picking: Promise<Picked[]>): Promise<void> {
    return this.#open("Could not open the files", "push", async () => {
      const picked = await picking;
      const own = rooted(await readPicked(picked), picked);
      const prepared = await prepare(newWorkspace(nameOfFiles(own), { own }), this.downloads);
      return { ...prepared, route: null, isNew: true };
    });
  }

  /** The opened folder itself refreshes its files. Anything else goes inside it. */
  addPicked(picked: Picked[]): Promise<void> {
    return this.#inTurn("Could not add the files", async () => {
      const { session } = this.state.getState();
      const root = session?.descriptions?.own.root ?? "";
      const files = await readPicked(picked);
      const isRoot = [...files.keys()].every((path) => pathWithin(root, path) !== null);
      await session?.addFiles(isRoot ? files : under(root, files));
    });
  }

  async remove(id: string): Promise<void> {
    const { session } = this.state.getState();
    const isOpen = session?.workspace.id === id;
    if (isOpen) await session.close();
    await this.shelf.remove(id);
    if (isOpen) await this.openSaved(this.defaultId);
  }

  async prepareSaved(id: string): Promise<Prepared> {
    const { session } = this.state.getState();
    if (session?.workspace.id === id) await this.#putAway(session);
    const saved = await this.shelf.read(id, this.#blank(id));
    if (!saved)
      throw new Error("it is not saved in this browser. Use Share to make a link for others");
    if (saved.kind === "folder" && id !== this.servedId) {
      throw new Error(`\`${saved.name}\` is a folder on disk. Run \`tdlens serve\` on it again`);
    }
    return prepare(saved, this.downloads);
  }

  /** For a page that is closing. Returns whether no work will be lost. */
  saveAtOnce(): boolean {
    const isSafe = this.state.getState().session?.saver.saveAtOnce() ?? true;
    return isSafe && !this.shelf.hasUnsaved;
  }

  /** Only these two exist before anything is saved. */
  #blank(id: string): Workspace | null {
    if (id === bundledId) return newWorkspace(bundledName, { id });
    return id === this.servedId ? newWorkspace("", { id, kind: "folder" }) : null;
  }

  #inTurn(failure: string, work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      this.state.setState({ isOpening: true, notice: null });
      await work().catch((cause) =>
        this.state.setState({ notice: `${failure}: ${messageOf(cause)}.` }),
      );
      this.state.setState({ isOpening: false });
    });
    return this.#queue;
  }

  /** After a failure, the page stays with what it had, or else opens what it can. */
  #open(failure: string, entry: HistoryEntry, find: () => Promise<Opening>): Promise<void> {
    return this.#inTurn(failure, async () => {
      try {
        await this.#show(await find(), entry);
      } catch (cause) {
        const { session } = this.state.getState();
        if (session && !session.signal.aborted) this.#showInAddress(session, "replace");
        else await this.#show({ ...(await this.#lastResort()), route: null }, "replace");
        throw cause;
      }
    });
  }

  #lastResort(): Promise<Prepared> {
    return this.prepareSaved(this.defaultId).catch(() =>
      prepare(newWorkspace(bundledName), this.downloads),
    );
  }

  async #putAway({ saver, signal }: Session): Promise<void> {
    while (saver.hasUnsavedEdits && !saver.failure && !signal.aborted) await saver.save();
    if (saver.failure && !signal.aborted) this.shelf.holdUnsaved(saver.current());
  }

  async #show(opening: Opening, entry: HistoryEntry): Promise<void> {
    const before = this.state.getState().session;
    if (before) await this.#putAway(before);
    await before?.close();

    const session: Session = new Session(opening, opening.route, this.downloads, {
      onSaveOutcome: () => {
        if (!session.signal.aborted) this.state.setState({ saveFailure: session.saver.failure });
      },
      onFolderTrouble: (folderTrouble) => this.state.setState({ folderTrouble }),
    });
    const { id } = session.workspace;
    const isUnsaved = opening.isNew || this.shelf.isUnsaved(id);
    this.shelf.release(id);
    this.state.setState({ saveFailure: null, folderTrouble: null, isSetupOpen: false });
    // Before the address names it, so that a reload finds it.
    if (isUnsaved) await session.saver.save();
    this.#showInAddress(session, entry);
    syncAddress(session.store, session.home, session.signal);
    this.state.setState({ session, notice: opening.notice ?? null });
  }

  #showInAddress({ workspace: { id }, store, home }: Session, entry: HistoryEntry): void {
    const { route } = store.getState();
    showInAddress(id === this.defaultId ? null : id, route === home ? null : route, entry);
  }
}

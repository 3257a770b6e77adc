import {
  deleteWorkspace,
  readEdits,
  readLabel,
  readLabels,
  readWorkspace,
  TooNewError,
} from "./database.ts";
import { deleteJournals, replayJournals } from "./journal.ts";
import type { Workspace, WorkspaceLabel } from "./workspace.ts";

export interface ShelfEntry extends WorkspaceLabel {
  /** Null if storage would not take it. */
  savedAt: number | null;
}

/** The workspaces that can be opened: those in storage, and those that only this page still has. */
export class Shelf {
  readonly #unsaved = new Map<string, Workspace>();

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  isUnsaved(id: string): boolean {
    return this.#unsaved.has(id);
  }

  holdUnsaved(workspace: Workspace): void {
    this.#unsaved.set(workspace.id, workspace);
  }

  release(id: string): void {
    this.#unsaved.delete(id);
  }

  /** The latest first. */
  async list(): Promise<ShelfEntry[]> {
    const stored = await readLabels().catch(() => []);
    return [
      ...[...this.#unsaved.values()].map((workspace) => ({ ...workspace, savedAt: null })),
      ...stored.filter(({ id }) => !this.isUnsaved(id)).sort((a, b) => b.savedAt - a.savedAt),
    ];
  }

  /** `blank` stands in for a workspace that has never been saved. */
  async read(id: string, blank: Workspace | null): Promise<Workspace | null> {
    try {
      const unsaved = this.#unsaved.get(id);
      if (unsaved) return unsaved;
      const label = await readLabel(id);
      await replayJournals(id).catch(() => {
        // Storage is full. The journal waits for the next time.
      });
      if (label) return await readWorkspace(label);
      return blank && { ...blank, edits: await readEdits(id) };
    } catch (error) {
      if (error instanceof TooNewError) throw error;
      // Storage is denied, which is said when there is something to save.
      return blank;
    }
  }

  async remove(id: string): Promise<void> {
    this.release(id);
    deleteJournals(id);
    await deleteWorkspace(id).catch(() => {
      // Storage is denied, so nothing is there.
    });
  }
}

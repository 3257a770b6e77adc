// Workspaces as IndexedDB holds them. Each edited file has a key of its own, so that saving is cheap
// and tabs that work on different files never meet. e2e/samples has a sample of each format.
import { createStore, get, promisifyRequest, update } from "idb-keyval";
import type { OwnFiles, Setup } from "../own/own-files.ts";
import type { Edit, Workspace, WorkspaceLabel } from "./workspace.ts";

const format = 1;

/** At `["label", id]`. It is written after the files, so a workspace that has one is whole. */
export interface StoredLabel extends WorkspaceLabel {
  format: number;
  savedAt: number;
  setups: [mainFile: string, Setup][];
}

/** At `["content", id, "files"]`. */
type StoredFiles = Omit<OwnFiles, "files"> & { files: [path: string, Uint8Array][] };

/** At `["content", id, "edit", file]`. A revert is stored too, so that other tabs learn of it. */
export interface StoredEdit {
  file: string;
  edit: Edit | null;
  /** The session that wrote it. */
  writer: string;
}

export class TooNewError extends Error {
  constructor(name: string) {
    super(`\`${name}\` was saved by a newer tdlens, and has been left as it is`);
  }
}

const database = createStore("tdlens", "workspaces");

/** An array sorts after any string. */
function keysUnder(...start: string[]): IDBKeyRange {
  return IDBKeyRange.bound(start, [...start, []]);
}

function valuesUnder<T>(...start: string[]): Promise<T[]> {
  return database("readonly", (store) => promisifyRequest(store.getAll(keysUnder(...start))));
}

export function readLabels(): Promise<StoredLabel[]> {
  return valuesUnder("label");
}

export async function readLabel(id: string): Promise<StoredLabel | undefined> {
  const label = await get<StoredLabel>(["label", id], database);
  if (label && label.format > format) throw new TooNewError(label.name);
  return label;
}

export async function readEdits(id: string): Promise<Map<string, Edit>> {
  const stored = await valuesUnder<StoredEdit>("content", id, "edit");
  return new Map(stored.flatMap(({ file, edit }) => (edit ? [[file, edit]] : [])));
}

export async function readWorkspace({
  format: _,
  savedAt: __,
  ...label
}: StoredLabel): Promise<Workspace> {
  const [own, edits] = await Promise.all([
    get<StoredFiles>(["content", label.id, "files"], database),
    readEdits(label.id),
  ]);
  const setups = new Map(label.setups);
  return { ...label, own: own ? { ...own, files: new Map(own.files) } : null, setups, edits };
}

/** Null among the `corrections` removes one. Any others, as from another tab, stay. */
export function writeLabel(
  label: WorkspaceLabel,
  corrections: ReadonlyMap<string, Setup | null>,
): Promise<void> {
  function updated(stored?: StoredLabel): StoredLabel {
    const all = [...new Map([...(stored?.setups ?? []), ...corrections])];
    const setups = all.filter((entry): entry is [string, Setup] => entry[1] !== null);
    return { ...label, format, savedAt: Date.now(), setups };
  }
  return update(["label", label.id], updated, database);
}

/** Files that another tab has added stay. */
export function writeFiles(id: string, own: OwnFiles): Promise<void> {
  function updated(stored?: StoredFiles): StoredFiles {
    return { ...own, files: [...new Map([...(stored?.files ?? []), ...own.files])] };
  }
  return update(["content", id, "files"], updated, database);
}

/** No other tab can write between the reading and the writing. */
export function updateEdit(
  id: string,
  file: string,
  updated: (stored: StoredEdit | undefined) => StoredEdit,
): Promise<void> {
  return update(["content", id, "edit", file], updated, database);
}

export function deleteWorkspace(id: string): Promise<unknown> {
  return database("readwrite", (store) => {
    store.delete(["label", id]);
    store.delete(keysUnder("content", id));
    return promisifyRequest(store.transaction);
  });
}

// The page's side of `tdlens serve PATH`.
import {
  changesAddress,
  type FolderManifest,
  folderMetaName,
  manifestName,
} from "../../../wasm/src/own-files.ts";
import { filesOfPack } from "../../../wasm/src/pack.ts";
import { messageOf } from "../controls/format.ts";
import type { OwnFiles } from "./own-files.ts";

const pollMs = 400;

export interface FolderState {
  manifest: FolderManifest;
  own: OwnFiles;
}

/** Undefined unless the page is served with a folder. */
export function servedFolderId(): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${folderMetaName}"]`)?.content;
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** The folder as it is now. Files that are as they were `before` are the same objects. */
export async function fetchFolder(before?: FolderState): Promise<FolderState> {
  const response = await fetch(`${changesAddress}?since=${before?.manifest.cursor ?? ""}`).catch(
    () => {
      throw new Error("`tdlens serve` is not running");
    },
  );
  if (before && response.status === 204) return before;
  const otherFolder = "`tdlens serve` was started again without this folder";
  if (!response.ok) throw new Error((await response.text()) || otherFolder);
  const changed = filesOfPack(new Uint8Array(await response.arrayBuffer()));
  const manifest: FolderManifest = JSON.parse(new TextDecoder().decode(changed.get(manifestName)));
  if (manifest.id !== servedFolderId()) throw new Error(otherFolder);

  const { paths, root, includeDirs, defines } = manifest;
  const files = new Map<string, Uint8Array>();
  for (const path of paths.toSorted()) {
    const [old, latest] = [before?.own.files.get(path), changed.get(path)];
    const bytes = old && (!latest || isSame(old, latest)) ? old : latest;
    if (bytes) files.set(path, bytes);
  }
  return { manifest, own: { root, files, given: { includeDirs, defines } } };
}

interface FolderListeners {
  onChange: (own: OwnFiles) => Promise<void>;
  /** Null when all is well again. */
  onTrouble: (cause: string | null) => void;
}

export async function followFolder(
  start: FolderState,
  { onChange, onTrouble }: FolderListeners,
  signal: AbortSignal,
): Promise<void> {
  let state = start;
  let trouble: string | null = null;
  while (!signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve, pollMs));
    const troubleBefore: string | null = trouble;
    try {
      const next = await fetchFolder(state);
      if (next !== state && !signal.aborted) await onChange(next.own);
      state = next;
      trouble = null;
    } catch (error) {
      trouble = messageOf(error);
    }
    if (trouble !== troubleBefore && !signal.aborted) onTrouble(trouble);
  }
}

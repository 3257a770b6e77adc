// Which of a user's files are read, by the page and by `tdlens serve`, and what passes between them.

export const ownFileLimits = { count: 20_000, bytes: 256 * 2 ** 20 };

/** The include that marks a folder as LLVM's library. */
export const libraryLandmark = "llvm/Target/Target.td";

/** Version control, editors and archivers keep their own copies in these. */
export function isPassedOver(name: string): boolean {
  return name.startsWith(".") || name === "node_modules" || name === "__MACOSX";
}

export function isTableGenInput(name: string): boolean {
  return name.endsWith(".td") && !isPassedOver(name);
}

export class LimitError extends Error {}

/** Counts files as they are met, and throws as soon as they pass a limit. */
export class Allowance {
  #count = 0;
  #bytes = 0;

  addFile(): void {
    if (++this.#count <= ownFileLimits.count) return;
    throw new LimitError(
      `there are more than ${ownFileLimits.count.toLocaleString("en")} \`.td\` files`,
    );
  }

  addBytes(size: number): void {
    this.#bytes += size;
    if (this.#bytes <= ownFileLimits.bytes) return;
    throw new LimitError(
      `the \`.td\` files come to more than ${ownFileLimits.bytes / 2 ** 20} MiB`,
    );
  }
}

/** A page that is served with a folder has a `<meta>` of this name, which holds the folder's id. */
export const folderMetaName = "tdlens-folder";

/**
 * `CHANGES?since=CURSOR` answers with a pack of the files that have changed since that cursor, or
 * with status 204 if nothing has. The pack's `manifestName` is a `FolderManifest`.
 */
export const changesAddress = "folder/changes";
export const manifestName = "manifest.json";

export interface FolderManifest {
  id: string;
  cursor: string;
  /** Every file, changed or not. */
  paths: string[];
  root: string;
  includeDirs: string[];
  defines: string[];
  /** Set if the command line named a file. */
  openedFile: string | null;
}

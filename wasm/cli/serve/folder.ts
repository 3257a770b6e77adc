import { dirname, relative, sep } from "node:path";
import { checksum } from "../../src/checksum.ts";
import { Allowance, type FolderManifest, manifestName } from "../../src/own-files.ts";
import { Inputs, isWithin } from "./inputs.ts";

/** Looking for new files takes at most about this share of the time. */
const searchShare = 1 / 20;

/** All paths are absolute, and those of folders have no links in them. */
export interface FolderOptions {
  root: string;
  openedFile: string | null;
  includeDirs: string[];
  defines: string[];
}

function commonFolder(first: string, others: string[]): string {
  const isCommon = others.every((other) => isWithin(first, other));
  return isCommon || dirname(first) === first ? first : commonFolder(dirname(first), others);
}

function packOf(files: [string, Uint8Array][]): Buffer {
  const sizes = JSON.stringify(files.map(([path, bytes]) => [path, bytes.length]));
  return Buffer.concat([Buffer.from(`${sizes}\n`), ...files.map(([, bytes]) => bytes)]);
}

/**
 * A folder and its include folders, as the page sees them. No request names a file. The disk is
 * looked at whenever the page asks, which unlike a watcher works on any mount and for any editor.
 */
export class ServedFolder {
  /** The same for each run, so that the page finds its saved edits again. */
  readonly id: string;
  readonly #options: FolderOptions;
  readonly #inputs: Inputs;
  /** The page's paths start here. */
  readonly #origin: string;
  readonly #run = crypto.randomUUID();
  #revision = 0;
  #files = new Map<string, { stamp: string; revision: number }>();
  #candidates: string[] = [];
  #nextSearch = 0;

  /** Throws if the files pass a limit, as `changesSince` does. */
  constructor(options: FolderOptions) {
    const { root, includeDirs } = options;
    this.#options = options;
    this.#inputs = new Inputs([root, ...includeDirs]);
    this.#origin = dirname(commonFolder(root, includeDirs));
    this.id = checksum(`${this.#origin}\0${root}`);
    this.#refresh();
  }

  get paths(): string[] {
    return [...this.#files.keys()];
  }

  /** Null if nothing has changed. A cursor of another run, or none, gets every file. */
  changesSince(cursor: string): Buffer | null {
    this.#refresh();
    const [run, revision] = cursor.split(":");
    const known = run === this.#run ? Number(revision) : -1;
    if (known === this.#revision) return null;

    const changed: [string, Uint8Array][] = [];
    for (const [path, { revision }] of this.#files) {
      if (revision <= known) continue;
      const bytes = this.#inputs.read(path);
      if (bytes) changed.push([this.#pagePath(path), bytes]);
    }
    return packOf([[manifestName, Buffer.from(JSON.stringify(this.#manifest()))], ...changed]);
  }

  #pagePath(path: string): string {
    return relative(this.#origin, path).replaceAll(sep, "/");
  }

  #manifest(): FolderManifest {
    const { root, openedFile, includeDirs, defines } = this.#options;
    return {
      id: this.id,
      cursor: `${this.#run}:${this.#revision}`,
      paths: this.paths.map((path) => this.#pagePath(path)),
      root: this.#pagePath(root),
      includeDirs: includeDirs.map((path) => this.#pagePath(path)),
      defines,
      openedFile: openedFile && this.#pagePath(openedFile),
    };
  }

  #refresh(): void {
    const start = performance.now();
    if (start >= this.#nextSearch) {
      // A file that an editor is just replacing must not have to wait for the next search.
      this.#candidates = [...new Set([...this.paths, ...this.#inputs.candidates()])];
      this.#nextSearch = start + (performance.now() - start) / searchShare;
    }

    const allowance = new Allowance();
    const next = this.#revision + 1;
    const files = new Map<string, { stamp: string; revision: number }>();
    for (const path of this.#candidates) {
      const state = this.#inputs.stateOf(path);
      if (!state) continue;
      allowance.addFile();
      allowance.addBytes(state.size);
      const known = this.#files.get(path);
      files.set(path, known?.stamp === state.stamp ? known : { ...state, revision: next });
    }
    const hasChanged =
      files.size !== this.#files.size ||
      [...files.values()].some(({ revision }) => revision === next);
    if (hasChanged) this.#revision = next;
    this.#files = files;
  }
}

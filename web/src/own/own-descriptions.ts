import type { Library } from "../../../wasm/src/bundle.ts";
import { libraryLandmark } from "../../../wasm/src/own-files.ts";
import type { DescriptionFiles, Descriptions } from "../engine/descriptions.ts";
import type { Downloads } from "../engine/downloads.ts";
import type { FoundDescription } from "../engine/replies.ts";
import { folderOf, pathWithin, plainPath } from "../text/paths.ts";
import { baseName } from "../text/places.ts";
import { discover } from "./discover.ts";
import { bundledFolder, type OwnFiles, type Setup } from "./own-files.ts";

function pathApart(path: string): string {
  return `${bundledFolder}/${path}`;
}

function setApart({ includeDirs, files }: Library): Library {
  return {
    includeDirs: includeDirs.map(pathApart),
    files: new Map([...files].map(([path, bytes]) => [pathApart(path), bytes])),
  };
}

/** The descriptions among a user's files, and after them the bundled ones of other names. */
export class OwnDescriptions implements Descriptions {
  own: OwnFiles;
  /** The user's corrections, by top-level file. */
  readonly #setups: Map<string, Setup>;
  readonly #downloads: Downloads;
  #found: FoundDescription[] = [];
  /** A name, once given, keeps its meaning while its file exists. */
  readonly #mainFiles = new Map<string, string>();

  /** Call `rediscover` before anything else. */
  constructor(downloads: Downloads, own: OwnFiles, setups: ReadonlyMap<string, Setup>) {
    this.#downloads = downloads;
    this.own = own;
    this.#setups = new Map(setups);
  }

  async rediscover(): Promise<void> {
    this.#found = await discover(this.#downloads, this.own);
    for (const [name, file] of this.#mainFiles) {
      if (!this.own.files.has(file)) this.#mainFiles.delete(name);
    }
    for (const { mainFile } of this.#found) this.nameOf(mainFile);
    for (const mainFile of this.#setups.keys()) {
      if (this.own.files.has(mainFile)) this.nameOf(mainFile);
    }
  }

  /** The one that is likeliest to be wanted. */
  get firstName(): string | undefined {
    return this.#found[0] && this.nameOf(this.#found[0].mainFile);
  }

  /** Undefined for a bundled description. */
  mainFileOf(name: string): string | undefined {
    return this.#mainFiles.get(name);
  }

  /** Makes the file a description, if it is not one yet. */
  nameOf(mainFile: string): string {
    const short = baseName(mainFile).replace(/\.td$/, "");
    const isFree = (this.#mainFiles.get(short) ?? mainFile) === mainFile;
    const long = pathWithin(this.own.root, mainFile) ?? mainFile;
    const name = isFree && this.#mainFiles.get(long) !== mainFile ? short : long;
    this.#mainFiles.set(name, mainFile);
    return name;
  }

  /** The description that is this file, or else the first that includes it. */
  foundWith(file: string): FoundDescription | undefined {
    return (
      this.#found.find(({ mainFile }) => mainFile === file) ??
      this.#found.find(({ files }) => files.includes(file))
    );
  }

  guessedSetup(mainFile: string): Setup {
    const { includeDirs, defines } = this.own.given;
    const guessed = this.foundWith(mainFile)?.includeDirs ?? [...includeDirs, folderOf(mainFile)];
    return { includeDirs: guessed, defines };
  }

  setupOf(mainFile: string): Setup {
    return this.#setups.get(mainFile) ?? this.guessedSetup(mainFile);
  }

  /** Null goes back to the guess. */
  correct(mainFile: string, setup: Setup | null): void {
    if (setup) this.#setups.set(mainFile, setup);
    else this.#setups.delete(mainFile);
  }

  get corrections(): ReadonlyMap<string, Setup> {
    return this.#setups;
  }

  /** The folder among these that holds the user's own copy of LLVM's library, if one does. */
  ownLibrary(includeDirs: string[]): string | undefined {
    const holdsIt = (dir: string): boolean =>
      this.own.files.has(plainPath(`${dir}/${libraryLandmark}`));
    return [".", ...includeDirs].find(holdsIt);
  }

  core(): Promise<WebAssembly.Module> {
    return this.#downloads.core();
  }

  async targets(): Promise<string[]> {
    // Backends come before the hundreds of tests and other descriptions that a checkout has.
    const firstOther = this.#found.findIndex(({ hasTarget }) => !hasTarget);
    const backends = firstOther < 0 ? this.#found : this.#found.slice(0, firstOther);
    const sorted = (names: string[]): string[] => names.sort((a, b) => a.localeCompare(b));
    const names = [
      ...sorted(backends.map(({ mainFile }) => this.nameOf(mainFile))),
      ...sorted([...this.#mainFiles.keys()]),
    ];
    return [...new Set([...names, ...(await this.#downloads.targets())])];
  }

  async sources(name: string): Promise<DescriptionFiles> {
    const mainFile = this.mainFileOf(name);
    if (mainFile === undefined) {
      const bundled = await this.#downloads.sources(name);
      return { mainFile: pathApart(bundled.mainFile), ...setApart(bundled) };
    }
    const { includeDirs, defines } = this.setupOf(mainFile);
    if (this.ownLibrary(includeDirs)) {
      return { mainFile, includeDirs, defines, files: this.own.files };
    }
    const library = setApart(await this.#downloads.library());
    return {
      mainFile,
      // The library comes first, so that a stray file of another one cannot replace one of its own.
      includeDirs: [...library.includeDirs, ...includeDirs],
      defines,
      files: new Map([...this.own.files, ...library.files]),
    };
  }
}

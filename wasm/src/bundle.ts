import { type Description, filesOfPack, indexName, type PackIndex } from "./pack.ts";
import type { FileReader } from "./workspace.ts";

export type { Description };

/** What `Core.open` needs to read a description. */
export interface Sources {
  mainFile: string;
  includeDirs: string[];
  /** What `readFile` reads, by path. Unlike a function, it can be sent to a worker. */
  files: ReadonlyMap<string, Uint8Array>;
  readFile: FileReader;
}

export type Library = Pick<Sources, "includeDirs" | "files">;

async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const stream = new Blob([bytes.slice()]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The descriptions that come with tdlens. Each file of the bundle is fetched at most once. */
export class Bundle {
  readonly #fetchBytes: (name: string) => Promise<Uint8Array>;
  readonly #downloads = new Map<string, Promise<Uint8Array>>();

  /** `fetchBytes` gets a file of the `packs` folder by its name. */
  constructor(fetchBytes: (name: string) => Promise<Uint8Array>) {
    this.#fetchBytes = fetchBytes;
  }

  async descriptions(): Promise<Description[]> {
    return (await this.#index()).descriptions;
  }

  async sources(name: string): Promise<Sources> {
    const description = (await this.descriptions()).find((candidate) => candidate.name === name);
    if (!description) throw new Error(`no bundled description is named \`${name}\``);
    const files = await this.#unpack(description.packs);
    const { includeDirs } = description;
    const mainFile = description.withCombiners ?? description.mainFile;
    return { mainFile, includeDirs, files, readFile: (path) => files.get(path) };
  }

  /** LLVM's own files alone, for a backend that brings none. */
  async library(): Promise<Library> {
    const { pack, includeDir } = (await this.#index()).library;
    return { includeDirs: [includeDir], files: await this.#unpack([pack]) };
  }

  async #index(): Promise<PackIndex> {
    return JSON.parse(new TextDecoder().decode(await this.#download(indexName)));
  }

  async #unpack(packs: string[]): Promise<Map<string, Uint8Array>> {
    const unpacked = await Promise.all(
      packs.map(async (pack) => filesOfPack(await gunzip(await this.#download(pack)))),
    );
    return new Map(unpacked.flatMap((files) => [...files]));
  }

  #download(name: string): Promise<Uint8Array> {
    let download = this.#downloads.get(name);
    if (!download) {
      download = this.#fetchBytes(name);
      this.#downloads.set(name, download);
      // Forget a failure, so that asking again tries again.
      download.catch(() => this.#downloads.delete(name));
    }
    return download;
  }
}

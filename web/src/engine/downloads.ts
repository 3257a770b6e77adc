import wholeCoreUrl from "../../../wasm/generated/core.wasm?url";
import { Bundle, type Library, type Sources } from "../../../wasm/src/bundle.ts";
import { messageOf } from "../controls/format.ts";
import type { Descriptions } from "./descriptions.ts";

/** Keeps what was fetched, compiled and unpacked in the page, where it outlives the workers. */
export class Downloads implements Descriptions {
  readonly #bundle: Bundle;
  readonly #coreUrl: URL;
  #core: Promise<WebAssembly.Module> | null = null;
  #library: Promise<Library> | null = null;
  /** Only the latest target stays unpacked: it is opened again after every edit. */
  #unpacked: { target: string; sources: Promise<Sources> } | null = null;

  constructor(packsUrl: URL, coreUrl = wholeCoreUrl) {
    this.#coreUrl = new URL(coreUrl, document.baseURI);
    this.#bundle = new Bundle((name) =>
      download(new URL(name, packsUrl), async (body) => new Uint8Array(await body.arrayBuffer())),
    );
  }

  async targets(): Promise<string[]> {
    return (await this.#bundle.descriptions()).map(({ name }) => name);
  }

  /** Workers that share the module share the code that any of them has had optimised. */
  core(): Promise<WebAssembly.Module> {
    this.#core ??= download(this.#coreUrl, compile).catch((cause) => {
      this.#core = null;
      throw cause;
    });
    return this.#core;
  }

  sources(target: string): Promise<Sources> {
    if (this.#unpacked?.target !== target) {
      const sources = this.#bundle.sources(target);
      this.#unpacked = { target, sources };
      // Forget a failure, so that a retry fetches again.
      sources.catch(() => {
        if (this.#unpacked?.sources === sources) this.#unpacked = null;
      });
    }
    return this.#unpacked.sources;
  }

  library(): Promise<Library> {
    this.#library ??= this.#bundle.library().catch((cause) => {
      this.#library = null;
      throw cause;
    });
    return this.#library;
  }
}

/** Streaming lets the browser keep the code for the next visit, but needs the right media type. */
async function compile(response: Response): Promise<WebAssembly.Module> {
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

async function download<T>(url: URL, read: (response: Response) => Promise<T>): Promise<T> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await read(response);
  } catch (cause) {
    throw new Error(`${url.pathname}: ${messageOf(cause)}`);
  }
}

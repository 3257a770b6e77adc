/** Keeps what was fetched in the page, where it outlives the workers that use it. */
export class Downloads {
  readonly #packsUrl: URL;
  readonly #files = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

  constructor(packsUrl: URL) {
    this.#packsUrl = packsUrl;
  }

  /** `address` is the name of a file among the packs, or a whole URL. */
  get(address: string): Promise<Uint8Array<ArrayBuffer>> {
    let file = this.#files.get(address);
    if (!file) {
      file = download(new URL(address, this.#packsUrl));
      this.#files.set(address, file);
      // Forget a failure, so that a retry fetches again.
      file.catch(() => this.#files.delete(address));
    }
    return file;
  }
}

async function download(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`${url.pathname}: ${cause instanceof Error ? cause.message : cause}`);
  }
}

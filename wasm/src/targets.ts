// The module `tdlens/targets`. It is apart so that a bundler copies the packs only if it is used.
import { Bundle } from "tdlens";

/** Each file of the `packs` folder. The build writes them out one by one, for bundlers to find. */
declare const packUrls: Record<string, URL>;

interface Host {
  process?: { getBuiltinModule(name: string): { readFile(url: URL): Promise<Uint8Array> } };
}

async function readPack(name: string): Promise<Uint8Array> {
  const url = packUrls[name];
  if (!url) throw new Error(`no bundled file is named \`${name}\``);
  // Node.js cannot fetch a file, and an `import` of its module would trouble a bundler.
  const { process } = globalThis as Host;
  if (url.protocol === "file:" && process) {
    return process.getBuiltinModule("node:fs/promises").readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The descriptions that come with the package. */
export const bundle: Bundle = new Bundle(readPack);

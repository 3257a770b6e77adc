/** A bundled description. `packs` hold all the files that it reads. */
export interface Description {
  name: string;
  mainFile: string;
  /** Reads `mainFile` and then its combiners, if it leaves them to another file. */
  withCombiners?: string | undefined;
  includeDirs: string[];
  packs: string[];
}

/** The contents of `index.json`. */
export interface PackIndex {
  /** LLVM's own `.td` files, which every target includes. */
  library: { pack: string; includeDir: string };
  descriptions: Description[];
}

export const indexName = "index.json";

/**
 * The files of a pack, by path. Once gunzipped, a pack is one line of JSON that lists each file's
 * path and size, and then the files themselves.
 */
export function filesOfPack(bytes: Uint8Array): Map<string, Uint8Array> {
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  const files = new Map<string, Uint8Array>();
  for (const [path, size] of sizes) {
    files.set(path, bytes.subarray(offset, offset + size));
    offset += size;
  }
  return files;
}

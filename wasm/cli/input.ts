import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Input } from "tdlens";
import { libraryLandmark } from "../src/own-files.ts";
import { type Description, filesOfPack, indexName, type PackIndex } from "../src/pack.ts";
import { type InputOptions, UsageError } from "./arguments.ts";

/** Sets bundled paths apart from those on disk, for the core and in diagnostics. */
const bundled = "<bundled>/";

function readPackFile(name: string): Buffer {
  return readFileSync(new URL(`../packs/${name}`, import.meta.url));
}

/** Reads from the given packs, which are unpacked only once a file is asked for. */
function packReader(packs: string[]): Input["readFile"] {
  let files: Map<string, Uint8Array> | undefined;
  const unpack = (pack: string) =>
    filesOfPack(gunzipSync(readPackFile(pack), { chunkSize: 1 << 22 }));
  return (path) => {
    files ??= new Map(packs.flatMap((pack) => [...unpack(pack)]));
    return files.get(path);
  };
}

function readFromDisk(path: string): Uint8Array | undefined {
  try {
    return readFileSync(path);
  } catch {
    // A folder or an unreadable file is passed over in the search, like one that is absent.
    return undefined;
  }
}

function findDescription({ descriptions }: PackIndex, name: string): Description {
  const description = descriptions.find((candidate) => candidate.name === name);
  if (description) return description;
  const names = descriptions.map((candidate) => candidate.name).join(", ");
  throw new UsageError(`unknown target \`${name}\`; the bundled ones are ${names}`);
}

/**
 * Decides which files serve: the user's, a bundled description's, and which library. A bundled
 * description is read as llvm-tblgen reads it, unless the combiners that it leaves out are wanted.
 */
export function resolveInput(
  { description, includeDirs, defines }: InputOptions,
  { withCombiners = false } = {},
): Input {
  const index: PackIndex = JSON.parse(readPackFile(indexName).toString());
  const { library } = index;
  let mainFile: string;
  let bundledDirs = [library.includeDir];
  let packs = [library.pack];
  if ("file" in description) mainFile = description.file;
  else {
    const target = findDescription(index, description.target);
    mainFile = bundled + ((withCombiners && target.withCombiners) || target.mainFile);
    bundledDirs = target.includeDirs;
    packs = target.packs;
  }

  // Includes are also looked for in the current folder.
  if ([".", ...includeDirs].some((folder) => existsSync(join(folder, libraryLandmark)))) {
    bundledDirs = bundledDirs.filter((folder) => folder !== library.includeDir);
    packs = packs.filter((pack) => pack !== library.pack);
  }

  const readFromPacks = packReader(packs);
  return {
    mainFile,
    // Bundled folders come first, so that a stray file of another library cannot replace one.
    includeDirs: [...bundledDirs.map((folder) => bundled + folder), ...includeDirs],
    defines,
    readFile: (path) =>
      path.startsWith(bundled) ? readFromPacks(path.slice(bundled.length)) : readFromDisk(path),
  };
}

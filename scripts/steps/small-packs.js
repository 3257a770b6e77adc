// A bundle of the toy alone, for a playground's first download. It has only the files that the toy
// reads, and the library's are without their comments.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { digestOf, ensureOutput } from "../lib/output.js";
import { buildDir } from "../lib/paths.js";
import { loadBuilt } from "./core.js";
import { packOf, packsDir } from "./packs.js";

export const smallPacksDir = join(buildDir, "small-packs");
export const toyName = "Toy";

/** A string, a code block or a block comment, in which `//` means nothing; or a line comment. */
const keptOrComment = /("(?:\\.|[^"\\\n])*"|\[\{.*?\}\]|\/\*.*?\*\/)|[ \t]*\/\/[^\n]*/gs;

/**
 * Every token keeps its line and its column.
 * @param {Buffer} bytes
 */
function withoutComments(bytes) {
  return Buffer.from(bytes.toString().replace(keptOrComment, "$1"));
}

async function writeSmallPacks() {
  const { bundle, core } = await loadBuilt();
  const sources = await bundle.sources(toyName);
  const { mainFile, includeDirs } = sources;
  const workspace = core.open(sources);
  const files = workspace.summary().files.map((path) => {
    const bytes = Buffer.from(sources.readFile(path) ?? []);
    return { path, bytes: path === mainFile ? bytes : withoutComments(bytes) };
  });
  workspace.close();

  const pack = "toy.pack";
  /** @type {Pick<import("../../wasm/src/pack.ts").PackIndex, "descriptions">} */
  const index = { descriptions: [{ name: toyName, mainFile, includeDirs, packs: [pack] }] };
  writeFileSync(join(smallPacksDir, pack), packOf(files));
  writeFileSync(join(smallPacksDir, "index.json"), JSON.stringify(index));
}

export async function buildSmallPacks() {
  const inputs = [digestOf(fileURLToPath(import.meta.url), packsDir)];
  const title = "Packing the toy for playgrounds";
  await ensureOutput({ folder: smallPacksDir, inputs, title }, writeSmallPacks);
}

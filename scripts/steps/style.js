import { join, relative } from "node:path";
import { filesUnder } from "../lib/output.js";
import { root } from "../lib/paths.js";
import { run } from "../lib/process.js";
import { ensureNpmPackages } from "../setup/npm-packages.js";
import { ensureSystemPackages } from "../setup/system-packages.js";

/** @param {string[]} options */
export async function runClangFormat(...options) {
  await ensureSystemPackages("clang-format-22");
  const files = ["core", "tests", "wasm"]
    .flatMap((folder) => filesUnder(join(root, folder)))
    .filter((file) => /\.(cpp|h)$/.test(file))
    .map((file) => relative(root, file));
  await run("clang-format-22", [...options, ...files]);
}

/** @param {string[]} args */
export async function runBiome(...args) {
  await ensureNpmPackages();
  await run("biome", args);
}

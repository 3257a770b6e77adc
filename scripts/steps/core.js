import { chmodSync, copyFileSync, cpSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "../lib/cmake.js";
import { digestOf, ensureOutput } from "../lib/output.js";
import { buildDir, distDir, root } from "../lib/paths.js";
import { ensureEmscripten } from "../setup/emscripten.js";
import { ensureLlvmSupport } from "../setup/llvm-support.js";
import { ensureNpmPackages } from "../setup/npm-packages.js";
import { buildPacks } from "./packs.js";

const generatedDir = join(root, "wasm/generated");

/** Everything that the JavaScript API is made of. */
export const apiSources = [generatedDir, join(root, "wasm/src"), join(root, "package-lock.json")];

export const library = join(distDir, "lib/index.js");
export const commandLine = join(distDir, "cli/tdlens.js");

async function compileWebAssembly() {
  const emscripten = await ensureEmscripten();
  await ensureLlvmSupport("wasm", emscripten);
  const compiled = join(await compile("wasm", "Release", emscripten), "generated");
  const output = {
    folder: generatedDir,
    stamp: join(buildDir, "generated.stamp"),
    inputs: [digestOf(compiled)],
    title: "Updating wasm/generated",
  };
  await ensureOutput(output, async () => cpSync(compiled, generatedDir, { recursive: true }));
}

/**
 * Bundles `entry` for Node.js as the one script of its folder.
 * @param {string} entry
 * @param {string} script
 * @param {() => void} finish
 */
async function bundle(entry, script, finish) {
  const output = {
    folder: dirname(script),
    stamp: join(buildDir, `${basename(script)}.stamp`),
    inputs: [digestOf(...apiSources, dirname(entry), fileURLToPath(import.meta.url))],
    title: `Bundling ${relative(root, script)}`,
  };
  await ensureOutput(output, async () => {
    // Not imported above, where it may not be installed yet.
    const { build } = await import("rolldown");
    await build({ input: entry, platform: "node", external: "tdlens", output: { file: script } });
    finish();
  });
}

/** Builds all but the site: the WebAssembly core, its types, the packs and the command line. */
export async function buildCore() {
  await ensureNpmPackages();
  await compileWebAssembly();
  await buildPacks();
  await bundle(join(root, "wasm/src/index.ts"), library, () =>
    copyFileSync(join(generatedDir, "core.wasm"), join(distDir, "lib/core.wasm")),
  );
  await bundle(join(root, "wasm/cli/main.ts"), commandLine, () => chmodSync(commandLine, 0o755));
}

import { chmodSync, copyFileSync, cpSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compile } from "../lib/cmake.js";
import { digestOf, ensureOutput } from "../lib/output.js";
import { buildDir, distDir, root } from "../lib/paths.js";
import { run } from "../lib/process.js";
import { ensureEmscripten } from "../setup/emscripten.js";
import { ensureLlvmSupport } from "../setup/llvm-support.js";
import { ensureNpmPackages } from "../setup/npm-packages.js";
import { buildPacks, packsDir } from "./packs.js";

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
 * Bundles `entry` as the one script of its folder. `intro` is code to put before it.
 * @param {string} entry
 * @param {string} script
 * @param {{ intro?: string, finish?: () => void }} options
 */
async function bundle(entry, script, { intro, finish }) {
  const output = {
    folder: dirname(script),
    stamp: join(buildDir, `${basename(script)}.stamp`),
    inputs: [digestOf(...apiSources, dirname(entry), fileURLToPath(import.meta.url)), intro],
    title: `Bundling ${relative(root, script)}`,
  };
  await ensureOutput(output, async () => {
    // Not imported above, where it may not be installed yet.
    const { build } = await import("rolldown");
    const output = { file: script, intro };
    await build({ input: entry, platform: "node", external: "tdlens", output });
    finish?.();
  });
}

/** Declares `packUrls` for wasm/src/targets.ts. */
function listPackUrls() {
  const entries = readdirSync(packsDir).map(
    (name) => `  "${name}": new URL("../packs/${name}", import.meta.url),\n`,
  );
  return `const packUrls = {\n${entries.join("")}};`;
}

async function writeDeclarations() {
  const project = join(root, "tsconfig.package.json");
  const folder = join(distDir, "types");
  const output = {
    folder,
    stamp: join(buildDir, "types.stamp"),
    inputs: [digestOf(...apiSources, project)],
    title: "Writing the types of the API",
  };
  await ensureOutput(output, async () => {
    await run("tsc", ["--project", project, "--outDir", folder]);
    for (const name of readdirSync(generatedDir).filter((file) => file.endsWith(".d.ts"))) {
      cpSync(join(generatedDir, name), join(folder, "generated", name));
    }
  });
}

/** The built core and packs, for the steps that need its answers. */
export async function loadBuilt() {
  /** @type {typeof import("../../wasm/src/index.ts")} */
  const { Bundle, loadCore } = await import(pathToFileURL(library).href);
  return { bundle: new Bundle((name) => readFile(join(packsDir, name))), core: await loadCore() };
}

/** Builds all but the site: the WebAssembly core, its types, the packs and the command line. */
export async function buildCore() {
  await ensureNpmPackages();
  await compileWebAssembly();
  await buildPacks();
  await bundle(join(root, "wasm/src/index.ts"), library, {
    finish: () => copyFileSync(join(generatedDir, "core.wasm"), join(distDir, "lib/core.wasm")),
  });
  await bundle(join(root, "wasm/src/targets.ts"), join(distDir, "targets/targets.js"), {
    intro: listPackUrls(),
  });
  await bundle(join(root, "wasm/cli/main.ts"), commandLine, {
    finish: () => chmodSync(commandLine, 0o755),
  });
  await writeDeclarations();
}

import { chmodSync, copyFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "../lib/cmake.js";
import { digestOf, ensureOutput } from "../lib/output.js";
import { buildDir, distDir, root } from "../lib/paths.js";
import { ensureEmscripten } from "../setup/emscripten.js";
import { ensureLlvmSupport } from "../setup/llvm-support.js";
import { ensureNpmPackages } from "../setup/npm-packages.js";
import { buildPacks } from "./packs.js";

const generatedDir = join(root, "wasm/generated");
const packageDir = join(distDir, "lib");

/** Everything that the JavaScript API is made of. */
export const apiSources = [generatedDir, join(root, "wasm/src"), join(root, "package-lock.json")];

export const commandLine = join(packageDir, "tdlens.js");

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

export async function bundlePackage() {
  const sources = [...apiSources, join(root, "wasm/cli"), fileURLToPath(import.meta.url)];
  const output = {
    folder: packageDir,
    stamp: join(buildDir, "lib.stamp"),
    inputs: [digestOf(...sources)],
    title: "Bundling the API and the command line",
  };
  await ensureOutput(output, async () => {
    // Not imported above, where it may not be installed yet.
    const { build } = await import("rolldown");
    // Bundled apart, so that the command line starts from a single file.
    const entries = { tdlens: "wasm/cli/main.ts", index: "wasm/src/index.ts" };
    for (const [name, entry] of Object.entries(entries)) {
      await build({
        input: { [name]: join(root, entry) },
        platform: "node",
        output: { dir: packageDir },
      });
    }
    copyFileSync(join(generatedDir, "core.wasm"), join(packageDir, "core.wasm"));
    chmodSync(commandLine, 0o755);
  });
}

/** Builds all but the site: the WebAssembly core, its types, the packs and the command line. */
export async function buildCore() {
  await ensureNpmPackages();
  await compileWebAssembly();
  await buildPacks();
  await bundlePackage();
}

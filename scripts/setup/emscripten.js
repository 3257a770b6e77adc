import { rmdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ensureOutput } from "../lib/output.js";
import { cacheDir } from "../lib/paths.js";
import { capture, findProgram, run, ScriptError } from "../lib/process.js";

const emscriptenVersion = "4.0.9";
const oldestMajorVersion = 4;

/**
 * Installs conda-forge packages in a prefix named after the first of them.
 * @param {[string, ...string[]]} packages
 */
async function ensureCondaPrefix(...packages) {
  const folder = join(cacheDir, packages[0].replace("=", "-"));
  const title = `Installing ${packages.join(" ")} from conda-forge`;
  await ensureOutput({ folder, inputs: packages, title }, async () => {
    const client = ["micromamba", "mamba", "conda"].find(findProgram);
    if (!client) {
      throw new ScriptError(
        `put Emscripten ${oldestMajorVersion} or later on PATH (https://emscripten.org), or ` +
          "install micromamba (https://mamba.readthedocs.io), with which tdlens fetches it",
      );
    }
    // Conda clients make the folder themselves, and refuse one that they did not make.
    rmdirSync(folder);
    const channel = ["--override-channels", "--channel", "conda-forge"];
    await run(client, ["create", "--yes", "--prefix", folder, ...channel, ...packages]);
  });
  return folder;
}

/**
 * @param {string} version
 * @param {NodeJS.ProcessEnv} env
 * @returns {import("./llvm-support.js").Toolchain}
 */
function describeToolchain(version, env) {
  const home = capture("em-config", ["EMSCRIPTEN_ROOT"], env);
  const toolchainFile = join(home, "cmake/Modules/Platform/Emscripten.cmake");
  return { name: version, cmakeArgs: [`-DCMAKE_TOOLCHAIN_FILE=${toolchainFile}`], env };
}

/** The user's own Emscripten if it is recent enough, and otherwise one in the cache. */
export async function ensureEmscripten() {
  if (findProgram("emcc")) {
    const version = capture("emcc", ["-dumpversion"]);
    if (Number.parseInt(version, 10) >= oldestMajorVersion) return describeToolchain(version, {});
  }
  const emscripten = await ensureCondaPrefix(`emscripten=${emscriptenVersion}`, "nodejs=22");
  // The Binaryen that comes with that package is too old to finish an optimised link.
  const binaryen = await ensureCondaPrefix("binaryen=121");
  return describeToolchain(emscriptenVersion, {
    PATH: `${join(emscripten, "bin")}${delimiter}${process.env.PATH}`,
    EM_BINARYEN_ROOT: binaryen,
  });
}

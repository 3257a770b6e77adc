import { delimiter, join } from "node:path";
import { capture, findProgram } from "../lib/process.js";
import { ensureCondaPrefix } from "./conda.js";

const emscriptenVersion = "4.0.9";
const oldestMajorVersion = 4;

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
  const tool = `Emscripten ${oldestMajorVersion} or later (https://emscripten.org)`;
  const emscripten = await ensureCondaPrefix(tool, `emscripten=${emscriptenVersion}`, "nodejs=22");
  // The Binaryen that comes with that package is too old to finish an optimised link.
  const binaryen = await ensureCondaPrefix(tool, "binaryen=121");
  return describeToolchain(emscriptenVersion, {
    PATH: `${join(emscripten, "bin")}${delimiter}${process.env.PATH}`,
    EM_BINARYEN_ROOT: binaryen,
  });
}

import { join } from "node:path";
import { digestOf, ensureOutput } from "../lib/output.js";
import { llvmCacheDir, llvmSourceDir, llvmVersion, root } from "../lib/paths.js";
import { run } from "../lib/process.js";
import { ensureLlvmSource } from "./llvm-source.js";
import { ensureSystemPackages } from "./system-packages.js";

/**
 * How to reach a compiler from CMake.
 * @typedef {{ name: string, cmakeArgs: string[], env: NodeJS.ProcessEnv }} Toolchain
 */

/** @type {Toolchain} */
export const hostToolchain = { name: "host", cmakeArgs: [], env: {} };

const flagsByVariant = {
  native: "-O2",
  // LLVM's allocators poison memory under ASan, so both sides of the link must be instrumented.
  sanitize: "-O1 -fsanitize=address",
  wasm: "-O2 -flto -msimd128",
};

/**
 * @param {keyof typeof flagsByVariant} variant
 * @param {Toolchain} toolchain
 */
export async function ensureLlvmSupport(variant, toolchain) {
  await ensureLlvmSource();
  await ensureSystemPackages("cmake", "ninja-build");
  const project = join(root, "scripts/setup/llvm-support");
  const folder = join(llvmCacheDir, variant);
  const args = [
    "-GNinja",
    `-DLLVM_SOURCE_DIR=${llvmSourceDir}`,
    `-DPACKAGE_VERSION=${llvmVersion}`,
    `-DCMAKE_C_FLAGS=${flagsByVariant[variant]}`,
    `-DCMAKE_CXX_FLAGS=${flagsByVariant[variant]}`,
    ...toolchain.cmakeArgs,
  ];
  const inputs = [digestOf(project), toolchain.name, args];
  await ensureOutput({ folder, inputs, title: `Building LLVM Support (${variant})` }, async () => {
    const { env } = toolchain;
    await run("cmake", ["-S", project, "-B", folder, ...args], { env, quiet: true });
    await run("cmake", ["--build", folder], { env });
  });
}

import { join } from "node:path";
import { withLock } from "./lock.js";
import { ensureOutput } from "./output.js";
import { buildDir, llvmCacheDir, llvmSourceDir, root } from "./paths.js";
import { announce, run } from "./process.js";

/**
 * Configures the project in build/`name`, unless that is done, and returns that folder.
 * @param {string} name
 * @param {string[]} settings
 * @param {import("../setup/llvm-support.js").Toolchain} toolchain
 */
export async function configure(name, settings, toolchain) {
  const folder = join(buildDir, name);
  const args = [
    ...["-GNinja", "-S", root, "-B", folder],
    `-DTDLENS_LLVM_CACHE=${llvmCacheDir}`,
    `-DTDLENS_LLVM_SOURCE=${llvmSourceDir}`,
    ...settings,
    ...toolchain.cmakeArgs,
  ];
  const inputs = [toolchain.name, args];
  await ensureOutput({ folder, inputs, title: `Configuring build/${name}` }, () =>
    run("cmake", args, { env: toolchain.env, quiet: true }),
  );
  return folder;
}

/**
 * Builds the project in build/`name`, and returns that folder.
 * @param {string} name
 * @param {"Release" | "Sanitize"} buildType
 * @param {import("../setup/llvm-support.js").Toolchain} toolchain
 */
export async function compile(name, buildType, toolchain) {
  const folder = await configure(name, [`-DCMAKE_BUILD_TYPE=${buildType}`], toolchain);
  await withLock(folder, async () => {
    announce(`Compiling the core in build/${name}`);
    await run("cmake", ["--build", folder], { env: toolchain.env });
  });
  return folder;
}

import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const llvmVersion = "22.1.8";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const buildDir = join(root, "build");
export const distDir = join(root, "dist");
export const docsDir = join(root, "docs");

// CMakeLists.txt finds LLVM by the same rules.
export const cacheDir = resolve(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tdlens");
export const llvmCacheDir = join(cacheDir, `llvm-${llvmVersion}`);
export const llvmSourceDir = resolve(process.env.LLVM_SOURCE_DIR || join(llvmCacheDir, "source"));

/** The oldest release whose trees tdlens reads. Only tests use it. */
export const oldestLlvmVersion = "19.1.7";
export const oldestLlvmSourceDir = join(cacheDir, `llvm-${oldestLlvmVersion}`, "source");

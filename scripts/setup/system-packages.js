import { existsSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "../lib/lock.js";
import { cacheDir } from "../lib/paths.js";
import { announce, findProgram, run, ScriptError } from "../lib/process.js";

const prefixes = ["/usr", "/usr/local", "/opt/homebrew"];

/** Debian's name for each package, and how to see that its contents are here by any route. */
const isInstalled = {
  chromium: () => findProgram("chromium"),
  "clang-format-22": () => findProgram("clang-format-22"),
  "clang-tidy-22": () => findProgram("clang-tidy-22"),
  "clang-tools-22": () => findProgram("clang-tblgen-22"),
  "clang-22": () => findProgram("clang++-22"),
  cmake: () => findProgram("cmake"),
  "g++": () => findProgram("c++"),
  "libclang-rt-22-dev": () => existsSync("/usr/lib/llvm-22/lib/clang/22/include/fuzzer"),
  "libgmock-dev": () => prefixes.some((prefix) => existsSync(join(prefix, "include/gmock"))),
  "libgtest-dev": () => prefixes.some((prefix) => existsSync(join(prefix, "include/gtest"))),
  "llvm-19": () => findProgram("llvm-tblgen-19"),
  "llvm-22": () => findProgram("llvm-tblgen-22"),
  "ninja-build": () => findProgram("ninja"),
  time: () => findProgram("time"),
  "xz-utils": () => findProgram("xz"),
};

/** @param {(keyof typeof isInstalled)[]} packages */
export async function ensureSystemPackages(...packages) {
  await withLock(join(cacheDir, "apt"), async () => {
    const missing = packages.filter((name) => !isInstalled[name]());
    if (missing.length === 0) return;
    const names = missing.join(" ");
    if (!findProgram("apt-get")) {
      throw new ScriptError(`install your system's equivalent of these Debian packages: ${names}`);
    }
    if (process.getuid?.() !== 0) {
      throw new ScriptError(
        "some system packages are missing. Run this, then try again:\n\n" +
          `    sudo sh -c 'apt-get update && apt-get install -y ${names}'\n`,
      );
    }
    announce(`Installing ${names}`);
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    // Finishes an installation that was interrupted, which apt-get refuses to do.
    await run("dpkg", ["--configure", "--pending"], { env });
    await run("apt-get", ["update", "-qq"], { env });
    await run("apt-get", ["install", "-y", "-q", "--no-install-recommends", ...missing], { env });
  });
}

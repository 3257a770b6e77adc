// `npm run fuzz -- NAME ARGS` runs the target tests/fuzz/NAME.cpp, and gives libFuzzer the ARGS.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { configure } from "./lib/cmake.js";
import { filesUnder } from "./lib/output.js";
import { root } from "./lib/paths.js";
import { main, run, ScriptError } from "./lib/process.js";
import { ensureLlvmSupport, hostToolchain } from "./setup/llvm-support.js";
import { ensureSystemPackages } from "./setup/system-packages.js";

/**
 * The folders whose files each target starts from.
 * @type {Record<string, string[]>}
 */
const seedFolders = {
  front_end: ["tests/core", "docs/diagnostics"],
  patterns: [
    "tests/core/patterns",
    "tests/core/explain",
    "tests/core/check",
    "tests/core/cases",
    "tests/core/tables",
  ],
  combines: ["tests/core/combines", "docs/diagnostics"],
  neon: ["tests/core/neon"],
  search: ["tests/fuzz/seeds"],
};

const clang = { name: "clang-22", cmakeArgs: ["-DCMAKE_CXX_COMPILER=clang++-22"], env: {} };

await main(async () => {
  const [name = "", ...args] = process.argv.slice(2);
  const seeds = seedFolders[name]?.flatMap((folder) => filesUnder(join(root, folder)));
  if (!seeds) throw new ScriptError(`the targets are: ${Object.keys(seedFolders).join(", ")}`);
  await ensureSystemPackages(
    "g++",
    "libgtest-dev",
    "libgmock-dev",
    "clang-22",
    "libclang-rt-22-dev",
  );
  await ensureLlvmSupport("sanitize", hostToolchain);
  const folder = await configure("fuzz", ["-DCMAKE_BUILD_TYPE=Fuzz"], clang);
  await run("cmake", ["--build", folder, "--target", `fuzz_${name}`]);

  const corpus = join(folder, "corpus", name);
  mkdirSync(corpus, { recursive: true });
  for (const [index, seed] of seeds.filter((file) => /\.(td|txt)$/.test(file)).entries()) {
    // A test's expected output is in comments, which would waste most of the changes.
    const text = readFileSync(seed, "utf8").replace(/^\s*\/\/.*\n/gm, "");
    writeFileSync(join(corpus, `seed-${index}`), text);
  }
  const options = ["-max_total_time=900", "-max_len=4096", "-timeout=120", "-rss_limit_mb=6000"];
  await run(join(folder, "tests", `fuzz_${name}`), [corpus, ...options, ...args], { cwd: folder });
});

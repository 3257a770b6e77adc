// `npm test` runs every suite. `npm test -- SUITE ARGS` runs one, and gives its runner the ARGS.
import { availableParallelism } from "node:os";
import { compile } from "./lib/cmake.js";
import { main, run, runSteps, ScriptError } from "./lib/process.js";
import { ensureOldestLlvmSource } from "./setup/llvm-source.js";
import { ensureLlvmSupport, hostToolchain } from "./setup/llvm-support.js";
import { ensureSystemPackages } from "./setup/system-packages.js";
import { buildSite } from "./steps/site.js";

const [suiteName, ...runnerArgs] = process.argv.slice(2);

/**
 * @param {"native" | "sanitize"} variant
 * @param {"Release" | "Sanitize"} buildType
 */
async function testCore(variant, buildType) {
  await ensureSystemPackages("g++", "libgtest-dev", "libgmock-dev");
  await ensureLlvmSupport(variant, hostToolchain);
  const folder = await compile(variant, buildType, hostToolchain);
  const options = ["--output-on-failure", "--no-tests=error", "--progress"];
  await run("ctest", [
    "--test-dir",
    folder,
    `-j${availableParallelism()}`,
    ...options,
    ...runnerArgs,
  ]);
}

/** @type {Record<string, () => Promise<void>>} */
const suites = {
  core: () => testCore("native", "Release"),
  sanitize: () => testCore("sanitize", "Sanitize"),
  async node() {
    await ensureSystemPackages("llvm-19", "llvm-22", "clang-tools-22");
    await ensureOldestLlvmSource();
    await buildSite();
    await run("vitest", ["run", ...runnerArgs]);
  },
  async browser() {
    await ensureSystemPackages("chromium");
    await buildSite();
    await run("playwright", ["test", "--config", "e2e/playwright.config.ts", ...runnerArgs]);
  },
};

await main(async () => {
  if (suiteName === undefined) return runSteps(suites);
  const suite = suites[suiteName];
  if (!suite) throw new ScriptError(`the suites are: ${Object.keys(suites).join(", ")}`);
  await suite();
});

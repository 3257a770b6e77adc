// Fills the cache for working with CMake directly. The other scripts obtain what they need.
import { main } from "./lib/process.js";
import { ensureEmscripten } from "./setup/emscripten.js";
import { ensureLlvmSupport, hostToolchain } from "./setup/llvm-support.js";
import { ensureNpmPackages } from "./setup/npm-packages.js";
import { ensureSystemPackages } from "./setup/system-packages.js";

await main(async () => {
  await ensureNpmPackages();
  await ensureSystemPackages("g++", "libgtest-dev", "libgmock-dev");
  await ensureLlvmSupport("native", hostToolchain);
  await ensureLlvmSupport("sanitize", hostToolchain);
  await ensureLlvmSupport("wasm", await ensureEmscripten());
});

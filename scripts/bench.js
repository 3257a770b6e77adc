import { main, run } from "./lib/process.js";
import { ensureSystemPackages } from "./setup/system-packages.js";
import { buildCore } from "./steps/core.js";

await main(async () => {
  await ensureSystemPackages("llvm-22", "time");
  await buildCore();
  await run(process.execPath, ["tests/bench/main.js", ...process.argv.slice(2)]);
});

import { main, run } from "./lib/process.js";
import { ensureSystemPackages } from "./setup/system-packages.js";
import { buildSite } from "./steps/site.js";

await main(async () => {
  await ensureSystemPackages("llvm-22", "clang-tools-22", "time", "chromium");
  await buildSite();
  await run(process.execPath, ["tests/bench/main.js", ...process.argv.slice(2)]);
});

import { main } from "./lib/process.js";
import { runBiome, runClangFormat } from "./steps/style.js";

await main(async () => {
  await runClangFormat("-i");
  await runBiome("check", "--write", "--linter-enabled=false");
});

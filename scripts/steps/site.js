import { cpSync } from "node:fs";
import { join } from "node:path";
import { digestOf, ensureOutput } from "../lib/output.js";
import { buildDir, distDir, root } from "../lib/paths.js";
import { run } from "../lib/process.js";
import { apiSources, buildCore } from "./core.js";
import { buildManual, manualDir } from "./manual.js";
import { packsDir } from "./packs.js";
import { buildTypeSummary, typeSummaryDir } from "./type-summary.js";

export async function buildSite() {
  await buildCore();
  await buildTypeSummary();
  await buildManual();
  const folder = join(distDir, "site");
  const output = {
    folder,
    stamp: join(buildDir, "site.stamp"),
    inputs: [digestOf(join(root, "web"), packsDir, typeSummaryDir, manualDir, ...apiSources)],
    title: "Building the explorer",
  };
  await ensureOutput(output, async () => {
    await run("vite", ["build", "--config", "web/vite.config.ts"]);
    for (const data of [packsDir, typeSummaryDir]) {
      cpSync(data, join(folder, "packs"), { recursive: true });
    }
    // Its search asks for pagefind/pagefind-entry.json with the time as a query string.
    cpSync(manualDir, join(folder, "docs"), { recursive: true });
  });
}

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { digestOf, ensureOutput } from "../lib/output.js";
import { buildDir, distDir, root } from "../lib/paths.js";
import { apiSources, buildCore } from "./core.js";
import { buildManual, manualDir } from "./manual.js";
import { packsDir } from "./packs.js";
import { siteFiles, writeServiceWorker } from "./service-worker.js";
import { buildSmallPacks, smallPacksDir, toyName } from "./small-packs.js";
import { buildTypeSummary, typeSummaryDir } from "./type-summary.js";

export const siteDir = join(distDir, "site");

const webDir = join(root, "web");
const dataDirs = [packsDir, typeSummaryDir, smallPacksDir];

/**
 * Each page is bundled alone, so that a playground fetches nothing for the explorer's sake.
 * @param {string} page
 * @param {string} packsFolder
 */
async function buildPage(page, packsFolder) {
  // Not imported above, where it may not be installed yet.
  const { build } = await import("vite");
  await build({
    configFile: join(webDir, "vite.config.ts"),
    define: { PACKS_FOLDER: JSON.stringify(packsFolder) },
    build: { outDir: siteDir, emptyOutDir: false, rolldownOptions: { input: join(webDir, page) } },
  });
}

/** With no import or export, it serves as a module and as a classic script. */
async function buildEmbedScript() {
  const { build } = await import("rolldown");
  await build({
    input: join(webDir, "embed/main.ts"),
    output: { file: join(siteDir, "embed.js"), format: "iife", minify: true },
  });
}

/** What the explorer's first screen needs of the packs. */
function firstPacks() {
  /** @type {import("../../wasm/src/pack.ts").PackIndex} */
  const { descriptions } = JSON.parse(readFileSync(join(packsDir, "index.json"), "utf8"));
  const packs = descriptions.find(({ name }) => name === toyName)?.packs ?? [];
  return ["index.json", "types.json", ...packs];
}

async function writeSite() {
  // Like all of assets/, it is named after its contents, so no page can get another release's.
  const packsFolder = `assets/packs-${digestOf(...dataDirs).slice(0, 8)}/`;
  await buildPage("index.html", packsFolder);
  const essentials = [...siteFiles(siteDir), ...firstPacks().map((name) => packsFolder + name)];
  await buildPage("playground.html", packsFolder);
  await buildEmbedScript();
  for (const [from, to] of /** @type {const} */ ([
    [packsDir, packsFolder],
    [typeSummaryDir, packsFolder],
    [smallPacksDir, `${packsFolder}small`],
    [join(packsDir, "LICENSE.TXT"), "packs/LICENSE.TXT"],
    [manualDir, "docs"],
  ])) {
    cpSync(from, join(siteDir, to), { recursive: true });
  }
  await writeServiceWorker(siteDir, essentials);
}

export async function buildSite() {
  await buildCore();
  await buildTypeSummary();
  await buildSmallPacks();
  await buildManual();
  const output = {
    folder: siteDir,
    stamp: join(buildDir, "site.stamp"),
    inputs: [digestOf(webDir, import.meta.dirname, ...dataDirs, manualDir, ...apiSources)],
    title: "Building the site",
  };
  await ensureOutput(output, writeSite);
}

// Eleventy makes the pages, and Pagefind their search index.
import { cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { digestOf, ensureOutput, filesUnder } from "../lib/output.js";
import { buildDir, docsDir, root } from "../lib/paths.js";
import { run } from "../lib/process.js";
import { ensureNpmPackages } from "../setup/npm-packages.js";

export const manualDir = join(buildDir, "manual");

const styleSheets = ["web/src/styles/tokens.css", "web/manual/frame.css", "web/manual/article.css"];
const icon = "web/src/app/icon.svg";
const sources = [
  "docs",
  "scripts/manual",
  "web/manual",
  "web/src/app/storage.ts",
  "web/src/app/theme.ts",
  "package-lock.json",
  ...styleSheets,
  icon,
];

/** The pictures and the source files that pages link to, each with its place in the manual. */
async function linkedFiles() {
  // Not imported above, where their packages may not be installed yet.
  const { fileLinks, reader } = await import("../manual/markdown.js");
  const { builtPath, writtenPages } = await import("../manual/pages.js");
  return writtenPages()
    .flatMap(({ path, markdown }) => fileLinks(reader.parse(markdown, {}), path))
    .map(({ path }) => ({ from: join(docsDir, path), to: join(manualDir, builtPath(path)) }))
    .filter(({ from, to }) => !to.endsWith(".html") && existsSync(from) && statSync(from).isFile());
}

/** @param {string} version */
async function writeAssets(version) {
  const { build } = await import("rolldown");
  await build({
    input: join(root, "web/manual/main.ts"),
    output: { file: join(manualDir, `manual-${version}.js`), format: "iife", minify: true },
  });
  const styles = styleSheets.map((sheet) => readFileSync(join(root, sheet), "utf8"));
  writeFileSync(join(manualDir, `manual-${version}.css`), styles.join("\n"));
  cpSync(join(root, icon), join(manualDir, "icon.svg"));
}

/** @param {string} version */
async function writeSearchIndex(version) {
  const folder = join(manualDir, `pagefind-${version}`);
  // Most of these repeat one small target.
  const excluded = "tdlens-playground[target=none]";
  const options = ["--site", manualDir, "--output-path", folder, "--exclude-selectors", excluded];
  await run("pagefind", options, { quiet: true });
  const unused = /pagefind-(ui|modular-ui|highlight)\.\w+$/;
  for (const file of filesUnder(folder)) if (unused.test(file)) rmSync(file);
}

export async function buildManual() {
  await ensureNpmPackages();
  const files = await linkedFiles();
  const digest = digestOf(
    fileURLToPath(import.meta.url),
    ...sources.map((source) => join(root, source)),
    ...filesUnder(join(root, "core/source")).filter((file) => file.endsWith("codes.def")),
    ...files.map(({ from }) => from),
  );
  const output = { folder: manualDir, inputs: [digest], title: "Building the manual" };
  await ensureOutput(output, async () => {
    // What pages load is named after the release, so no page gets another release's from a cache.
    const version = digest.slice(0, 8);
    const env = { TDLENS_MANUAL_VERSION: version };
    const config = "--config=scripts/manual/eleventy.config.js";
    await run("eleventy", [config, `--output=${manualDir}`], { env, quiet: true });
    for (const { from, to } of files) cpSync(from, to);
    await writeAssets(version);
    await writeSearchIndex(version);
  });
}

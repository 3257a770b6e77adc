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

async function writeAssets() {
  const { build } = await import("rolldown");
  await build({
    input: join(root, "web/manual/main.ts"),
    output: { file: join(manualDir, "manual.js"), format: "iife", minify: true },
  });
  const styles = styleSheets.map((sheet) => readFileSync(join(root, sheet), "utf8"));
  writeFileSync(join(manualDir, "manual.css"), styles.join("\n"));
  cpSync(join(root, icon), join(manualDir, "icon.svg"));
}

async function writeSearchIndex() {
  // Most of these repeat one small target.
  const excluded = "tdlens-playground[view=problems]";
  await run("pagefind", ["--site", manualDir, "--exclude-selectors", excluded], { quiet: true });
  const unused = /pagefind-(ui|modular-ui|highlight)\.\w+$/;
  for (const file of filesUnder(join(manualDir, "pagefind"))) if (unused.test(file)) rmSync(file);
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
    const config = "--config=scripts/manual/eleventy.config.js";
    await run("eleventy", [config, `--output=${manualDir}`], { quiet: true });
    for (const { from, to } of files) cpSync(from, to);
    await writeAssets();
    await writeSearchIndex();
  });
}

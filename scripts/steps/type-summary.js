// Has the core list the legal types of every bundled target, so that the page can compare targets
// without loading them. web/src/value-types/all-targets.tsx reads the file.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { digestOf, ensureOutput } from "../lib/output.js";
import { buildDir, root } from "../lib/paths.js";
import { loadBuilt } from "./core.js";
import { packsDir } from "./packs.js";

export const typeSummaryDir = join(buildDir, "type-summary");

/** What the answers depend on. Work on any other part of the core does not read 26 targets again. */
const coreParts = [
  "source",
  "syntax",
  "records",
  "target",
  "workspace/types",
  "workspace/replies.h",
  "workspace/type_writer.cpp",
].map((part) => join(root, "core", part));

async function writeTypeSummary() {
  const { bundle, core } = await loadBuilt();
  const targets = [];
  for (const { name } of await bundle.descriptions()) {
    const workspace = core.open(await bundle.sources(name));
    const types = workspace.targetTypes();
    workspace.close();
    // The page knows a description by its file's name, which its `Target` need not have.
    if (types.target) targets.push({ ...types, target: name });
  }
  writeFileSync(join(typeSummaryDir, "types.json"), JSON.stringify(targets));
}

export async function buildTypeSummary() {
  const inputs = [digestOf(fileURLToPath(import.meta.url), packsDir, ...coreParts)];
  const title = "Listing the legal types of each target";
  await ensureOutput({ folder: typeSummaryDir, inputs, title }, writeTypeSummary);
}

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { llvmSourceDir, oldestLlvmSourceDir } from "../../../scripts/lib/paths.js";
import { runReference } from "./reference.js";
import { readTsv } from "./tsv.js";

const targetsFolder = "llvm/lib/Target";
const unlistedPatterns = readTsv(new URL("../data/unlisted-patterns.tsv", import.meta.url));

function locateTarget(sourceDir, name) {
  const folder = readdirSync(join(sourceDir, targetsFolder))
    .map((entry) => `${targetsFolder}/${entry}`)
    .find((candidate) => existsSync(join(sourceDir, candidate, `${name}.td`)));
  return {
    name,
    folder,
    /** Both tools' arguments, from the root of LLVM's source. */
    input: ["-I", "llvm/include", "-I", folder, "-I", targetsFolder, `${folder}/${name}.td`],
  };
}

function describeTarget({ target: name, distinct_patterns: count }) {
  return {
    ...locateTarget(llvmSourceDir, name),
    patternCount: Number(count),
    /** Patterns that the reference has but leaves out of its comments. */
    unlisted: unlistedPatterns
      .filter((row) => row.target === name)
      .map(({ src, dst }) => `Src: ${src}\nDst: ${dst}\n`),
  };
}

export const targets = readTsv(new URL("../data/pattern-counts.tsv", import.meta.url)).map(
  describeTarget,
);

/** The same descriptions in the oldest release, whose comments leave out some of the same patterns. */
export const oldestTargets = () =>
  targets.map(({ name, unlisted }) => ({ ...locateTarget(oldestLlvmSourceDir, name), unlisted }));

/** The reference's result for one of LLVM's own descriptions, all of which it accepts. */
export async function runOnTarget(action, { name, input }, options = {}) {
  const reference = await runReference([action, ...input], options);
  if (!reference.accepted) throw new Error(`the reference refuses ${name}:\n${reference.stderr}`);
  return reference;
}

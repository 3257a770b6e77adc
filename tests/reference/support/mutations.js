// Seeded changes of one word, a value type or an operator, in LLVM's own descriptions.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { llvmSourceDir } from "../../../scripts/lib/paths.js";
import { targets } from "./targets.js";

const readSource = (...path) => readFileSync(join(llvmSourceDir, ...path), "latin1");

/** Library definitions by name, each with a key that similar ones share. */
function definitions(file, pattern) {
  const found = readSource("llvm/include/llvm", file).matchAll(pattern);
  return new Map(Array.from(found, ([, name, family]) => [name, family]));
}

export const vocabulary = {
  type: definitions("CodeGen/ValueTypes.td", /^def (\w+)\s*: (\w+)</gm),
  operator: definitions(
    "Target/TargetSelectionDAG.td",
    /^def (\w+)\s*: (?:SDNode<"[^"]*"\s*,|PatFrags?<)\s*(\w+|\([^)]*\))/gm,
  ),
};

/** Numbers in [0, 1) that depend only on `seed`. */
export function randomSource(seed) {
  let draws = 0;
  return () => createHash("sha256").update(`${seed}/${draws++}`).digest().readUInt32LE() / 2 ** 32;
}

/** A target's own files, as far as `file` leads to them. */
export function includedFiles(folder, file) {
  if (!existsSync(join(llvmSourceDir, folder, file))) return [];
  const text = readSource(folder, file);
  const includes = Array.from(text.matchAll(/^\s*include "(.*)"/gm), ([, name]) => name);
  return [{ file, text }, ...includes.flatMap((name) => includedFiles(folder, name))];
}

/** Comments, strings, code and `$names`, which are passed over; and words, with any `(` before. */
const tokens = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\]|\\.)*"|\[\{[\s\S]*?\}\]|\$\w+|(\(\s*)?(\w+)/g;

function findSites({ folder, name }) {
  const sites = { type: [], operator: [] };
  for (const { file, text } of includedFiles(folder, `${name}.td`)) {
    // Leaves out the likes of calling conventions, whose types no pattern depends on.
    if (!/Pat\w*\s*<|\(set\s|RegisterClass</.test(text)) continue;
    for (const { 0: token, 1: parenthesis, 2: word, index } of text.matchAll(tokens)) {
      if (!word) continue;
      const site = { file, text, word, offset: index + token.length - word.length };
      if (vocabulary.type.has(word)) sites.type.push(site);
      else if (parenthesis && vocabulary.operator.has(word)) sites.operator.push(site);
    }
  }
  return sites;
}

/** The larger a target, the slower it is to compare, and so the less often it is chosen. */
const lottery = targets
  .filter(({ patternCount }) => patternCount > 0)
  .flatMap((target) => Array(Math.ceil(80_000 / (target.patternCount + 2_000))).fill(target));

const sitesByTarget = new Map();

export function makeMutation(seed) {
  const random = randomSource(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];

  const target = pick(lottery);
  if (!sitesByTarget.has(target)) sitesByTarget.set(target, findSites(target));
  const kind = pick(["type", "operator"]);
  const sites = sitesByTarget.get(target)[kind];
  const { file, text, word, offset } = pick(sites);

  // A word of the same family often leaves the target valid, with other patterns to compare.
  const familyOf = (name) => vocabulary[kind].get(name);
  const used = sites.map((site) => site.word);
  const candidates = used.some((other) => other !== word) ? used : [...vocabulary[kind].keys()];
  const others = candidates.filter((other) => other !== word);
  const similar = others.filter((other) => familyOf(other) === familyOf(word));
  const replacement = pick(similar.length > 0 && random() < 0.6 ? similar : others);

  const linesBefore = text.slice(0, offset).split("\n");
  const place = `${file}:${linesBefore.length}:${linesBefore.at(-1).length + 1}`;
  return {
    target,
    file,
    title: `${target.name} ${place} ${word} to ${replacement}`,
    contents: () =>
      Buffer.from(text.slice(0, offset) + replacement + text.slice(offset + word.length), "latin1"),
  };
}

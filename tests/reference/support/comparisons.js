import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { expect } from "vitest";
import { temporaryFolder } from "../../support/folder.js";
import { runTdlens } from "../../support/tdlens.js";
import { differingMembers } from "./json-members.js";
import { expectSameSet, patternsInSelector, splitPatterns, withoutComplexity } from "./patterns.js";

const firstLines = (output, count) => output.split("\n", count).join("\n");

/** A refusal is exit code 1 with a diagnostic. A crash is not one. */
export function expectSameVerdict({ status, stderr }, reference) {
  const context = `tdlens:\n${firstLines(stderr, 12)}\nreference:\n${firstLines(reference.stderr, 6)}\n`;
  expect(status, context).toBe(reference.accepted ? 0 : 1);
  if (!reference.accepted) expect(stderr).toMatch(/: error: .* \[[a-z-]+\]$/m);
}

async function digest(stream) {
  const hash = createHash("sha256");
  for await (const chunk of stream) hash.update(chunk);
  return hash.digest("hex");
}

/** Output is only hashed, since it can be huge. It is written out once it is known to differ. */
async function hasSameBytes(args, cwd, reference) {
  const run = await runTdlens(args, { cwd, consume: digest });
  expectSameVerdict(run, reference);
  return !reference.accepted || run.stdout === reference.digest;
}

export async function expectSameRecords(input, cwd, reference) {
  const args = ["records", ...input];
  if (await hasSameBytes(args, cwd, reference)) return;
  const folder = temporaryFolder();
  const saveAs = (name) => (stream) => pipeline(stream, createWriteStream(join(folder, name)));
  await runTdlens(args, { cwd, consume: saveAs("tdlens") });
  await saveAs("reference")(reference.output());
  const diff = spawnSync("diff", ["-a", "-U1", "-F^def ", "reference", "tdlens"], { cwd: folder });
  expect.fail(`the records differ:\n${firstLines(diff.stdout.toString(), 40)}`);
}

export async function expectSameJson(input, cwd, reference) {
  const args = ["records", "--json", ...input];
  if (await hasSameBytes(args, cwd, reference)) return;
  const consume = (stream) => differingMembers(stream, reference.output(), 3);
  const { actual, expected } = (await runTdlens(args, { cwd, consume })).stdout;
  expect(actual).toStrictEqual(expected);
}

/**
 * Expects every pattern of the reference's comments, with its complexity, and beyond those only
 * pairs from `unlisted`. Returns the pairs that tdlens printed.
 */
export async function expectSamePatterns(input, cwd, reference, unlisted = []) {
  const run = await runTdlens(["patterns", ...input], { cwd });
  expectSameVerdict(run, reference);
  if (!reference.accepted) return [];
  const listed = patternsInSelector(await text(reference.output()));
  const printed = [...splitPatterns(run.stdout)];
  expectSameSet(
    printed.filter(
      (pattern) => listed.has(pattern) || !unlisted.includes(withoutComplexity(pattern)),
    ),
    listed,
  );
  return printed.map(withoutComplexity);
}

/** What `tdlens emit vt-lists` should print, from the output of `-gen-register-info`. */
export async function vtListsOf(reference) {
  const source = await text(reference.output());
  const tables = ["VTLists", "RegClassInfos"].map((name) => {
    const start = source.lastIndexOf("\n", source.indexOf(` ${name}[] = {\n`)) + 1;
    return source.slice(start, source.indexOf("\n};\n", start) + "\n};\n".length);
  });
  return tables.join("\n");
}

/** What `tdlens emit value-types` should print, from the output of `-gen-vt`. */
export async function valueTypesOf(reference) {
  const source = await text(reference.output());
  return source.slice(source.indexOf("*/\n\n") + "*/\n\n".length);
}

function tableComparison(what, expectedOf) {
  return async (input, cwd, reference) => {
    const run = await runTdlens(["emit", what, ...input], { cwd });
    expectSameVerdict(run, reference);
    if (reference.accepted) expect(run.stdout).toBe(await expectedOf(reference));
  };
}

export const expectSameVtLists = tableComparison("vt-lists", vtListsOf);
export const expectSameValueTypes = tableComparison("value-types", valueTypesOf);

// Comparisons with `-gen-global-isel-combiner`.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { runTdlens } from "../../support/tdlens.js";
import { expectSameVerdict } from "./comparisons.js";
import { programsInTables, spellStep } from "./match-table.js";
import { runReference } from "./reference.js";

/** @typedef {{ input: string[], combiners: string, cwd?: string, contents?: string }} Subject */

export function runCombinerReference({ input, combiners, cwd, contents }, option) {
  const args = ["-gen-global-isel-combiner", option, `-combiners=${combiners}`, ...input];
  return runReference(args, { cwd, contents });
}

function runCombines({ input, combiners, cwd }, ...options) {
  return runTdlens(["combines", ...input, "--combiners", combiners, ...options], { cwd });
}

function linesOf(stderr, severities) {
  const found = stderr.matchAll(new RegExp(`^(.+):(\\d+):\\d+: (?:${severities}): `, "gm"));
  return Array.from(found, ([, file, line]) => ({ file, line: Number(line) }));
}

/** The `def`s at which messages point, each as its first line. */
function defsAt(places, cwd) {
  const defs = places.map(({ file, line }) =>
    readFileSync(resolve(cwd, file), "utf8")
      .split("\n", line)
      .findLast((each) => /^\s*def\b/.test(each)),
  );
  return new Set(defs.filter((def) => /GICombineRule|GICombinePatFrag/.test(def)));
}

/** Every rule that the reference faults has an error or a note here, and no other has an error. */
function expectSameFaults(run, reference, cwd) {
  const expected = defsAt(linesOf(reference.stderr, "error"), cwd);
  const mentioned = defsAt(linesOf(run.stderr, "error|note"), cwd);
  expect([...expected].filter((def) => !mentioned.has(def))).toEqual([]);
  // The reference says so unless it stopped at its first error.
  if (!reference.stderr.includes("Failed to parse one or more rules")) return;
  const faulted = defsAt(linesOf(run.stderr, "error"), cwd);
  expect([...faulted].filter((def) => !expected.has(def))).toEqual([]);
}

/** Expects what `-gicombiner-stop-after-parse` prints, or else its faults. */
export async function expectSameRules(subject) {
  const reference = await runCombinerReference(subject, "-gicombiner-stop-after-parse");
  const run = await runCombines(subject);
  expectSameVerdict(run, reference);
  if (reference.accepted) expect(run.stdout).toBe(await text(reference.output()));
}

function classesInLog(log) {
  const rules = log.matchAll(
    /^Rule Operand Type Equivalence Classes for (\S+):\n(?:\t.*\n)*Final Type Equivalence Classes: (.*)$/gm,
  );
  return Array.from(rules, ([, name, classes]) => ({
    name,
    classes: Array.from(classes.matchAll(/\[(.*?)\]/g), ([, members]) => members.split(", ")),
  }));
}

/** A shared check may have been moved ahead of others. All else must be in the same order. */
function expectSameSteps(steps, { shared, own }, title) {
  const rest = [...steps];
  for (const check of shared) {
    expect(rest, title).toContain(check);
    rest.splice(rest.indexOf(check), 1);
  }
  expect(rest, title).toEqual(own);
}

function expectSameTable(rules, table) {
  const keyOf = (name, permutation, steps) =>
    `${name} ${permutation} ${steps.find((step) => step.startsWith("GIM_CheckOpcode, 0,"))}`;
  const programs = rules.flatMap(({ name, programs }) =>
    programs.map(({ permutation, steps }) => {
      const spelled = steps.map(spellStep);
      return [keyOf(name, permutation, spelled), spelled];
    }),
  );
  const expected = table.map((each) => [
    keyOf(each.name, each.permutation, [...each.shared, ...each.own]),
    each,
  ]);
  const keys = (entries) => entries.map(([key]) => key).sort();
  expect(keys(programs)).toEqual(keys(expected));
  const stepsByKey = new Map(programs);
  for (const [key, program] of expected) expectSameSteps(stepsByKey.get(key), program, key);
}

/**
 * Expects the classes of `-gicombiner-debug-typeinfer` and the programs of the reference's tables,
 * or else its faults.
 */
export async function expectSamePrograms(subject) {
  const reference = await runCombinerReference(subject, "-gicombiner-debug-typeinfer");
  const run = await runCombines(subject, "--json");
  expectSameVerdict(run, reference);
  if (!reference.accepted) {
    expectSameFaults(run, reference, subject.cwd);
    return;
  }

  const rules = JSON.parse(run.stdout);
  expect(rules.map(({ name, classes }) => ({ name, classes }))).toEqual(
    classesInLog(reference.stderr),
  );
  const tables = programsInTables(await text(reference.output()));
  for (const [index, name] of subject.combiners.split(",").entries()) {
    expectSameTable(
      rules.filter(({ combiner }) => combiner === name),
      tables[index],
    );
  }
}

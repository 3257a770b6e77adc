import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { runTdlens } from "../support/tdlens.js";
import { expectSamePatterns } from "./support/comparisons.js";
import { expectSameSet } from "./support/patterns.js";
import { runOnTarget, targets } from "./support/targets.js";

const flagNames = {
  MayLoad: "mayLoad",
  MayStore: "mayStore",
  UnmodeledSideEffects: "hasSideEffects",
};

/** Each row of the reference's instruction table, as `tdlens patterns --flags` prints one. */
function flagsInInstructionInfo(source) {
  const rows = source.matchAll(/^ {4}\{ \d+,\t(.*)ULL \}, +\/\/ (.*)$/gm);
  return Array.from(rows, ([, row, name]) => {
    const flags = Object.keys(flagNames).filter((flag) => row.includes(`MCID::${flag})`));
    return [`${name}:`, ...flags.map((flag) => flagNames[flag])].join(" ");
  });
}

describe.each(targets.map((target) => [target.name, target]))("%s", (name, target) => {
  const input = ["--target", name];
  const outputOf = async (...args) => {
    const { status, stdout, stderr } = await runTdlens([...args, ...input]);
    expect(status, stderr).toBe(0);
    return stdout;
  };

  test("patterns", async () => {
    const reference = await runOnTarget("-gen-dag-isel", target);
    const pairs = new Set(
      await expectSamePatterns(input, llvmSourceDir, reference, target.unlisted),
    );
    expect(target.unlisted.filter((pair) => !pairs.has(pair))).toEqual([]);
    expect(pairs.size).toBe(target.patternCount);
  });

  test("pattern count", async () => {
    expect(await outputOf("patterns", "--count")).toBe(`${target.patternCount}\n`);
  });

  test("instruction flags", async () => {
    const reference = await runOnTarget("-gen-instr-info", target);
    const expected = flagsInInstructionInfo(await text(reference.output()));
    const actual = (await outputOf("patterns", "--flags")).trimEnd().split("\n");
    expectSameSet(actual, expected);
    expect(actual.length).toBe(expected.length);
  });
});

// Seeded changes to LLVM's own combine rules. The reference reads on after most faults, so one run
// gives its verdict on many rules.

import { join } from "node:path";
import { expect, test } from "vitest";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { temporaryFolder } from "../support/folder.js";
import { expectSamePrograms, expectSameRules, runCombinerReference } from "./support/combines.js";
import { mutatedRules } from "./support/rule-mutations.js";

const batchCount = Number(process.env.TDLENS_RULE_BATCHES || 2);
const batchSize = 150;
const seed = process.env.TDLENS_SEED || "1";

const prelude = [
  'include "llvm/Target/Target.td"',
  'include "llvm/Target/GlobalISel/Combine.td"',
  "def MutantInfo : InstrInfo;",
  "def Mutant : Target { let InstructionSet = MutantInfo; }",
];

function subjectOf(rules) {
  const lines = [
    ...prelude,
    ...rules.map(({ text }) => text),
    `def Mutants : GICombiner<"Mutants", [${rules.map(({ name }) => name)}]>;`,
  ];
  const contents = `${lines.join("\n")}\n`;
  return {
    input: ["-I", join(llvmSourceDir, "llvm/include"), "test.td"],
    combiners: "Mutants",
    cwd: temporaryFolder({ "test.td": contents }),
    contents,
  };
}

/** The rules that pass one stage of the reference. Where it stops short, each half is tried. */
async function survivors(rules, option) {
  const { accepted, stderr } = await runCombinerReference(subjectOf(rules), option);
  if (accepted) return rules;
  if (stderr.includes("Failed to parse one or more rules")) {
    const faults = stderr.matchAll(/^test\.td:(\d+):\d+: error/gm);
    const lines = new Set(Array.from(faults, ([, line]) => Number(line)));
    const faulted = rules.filter((_, index) => lines.has(prelude.length + index + 1));
    if (option === emitting) await expectSamePrograms(subjectOf(rules));
    return survivors(
      rules.filter((rule) => !faulted.includes(rule)),
      option,
    );
  }
  if (rules.length === 1) {
    await expectSamePrograms(subjectOf(rules));
    return [];
  }
  const half = rules.length >> 1;
  return [
    ...(await survivors(rules.slice(0, half), option)),
    ...(await survivors(rules.slice(half), option)),
  ];
}

const parsing = "-gicombiner-stop-after-parse";
const emitting = "-gicombiner-debug-typeinfer";

for (let batch = 0; batch < batchCount; batch++) {
  test(`batch ${batch}`, async () => {
    const rules = mutatedRules(`${seed}/${batch}`, batchSize);
    await expectSameRules(subjectOf(await survivors(rules, parsing)));
    const sound = await survivors(rules, emitting);
    await expectSamePrograms(subjectOf(sound));
    // Changes that all pass, or all fail, would compare little.
    expect(sound.length).toBeGreaterThan(batchSize / 10);
    expect(sound.length).toBeLessThan(batchSize * 0.9);
  });
}

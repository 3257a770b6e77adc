// Every combiner of LLVM's targets.
import { expect, test } from "vitest";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { expectSamePrograms, expectSameRules } from "./support/combines.js";
import { targetsWithCombiners } from "./support/targets-with-combiners.js";

test("six targets have combiners", () => {
  expect(targetsWithCombiners.map(({ name }) => name).sort()).toEqual([
    "AArch64",
    "AMDGPU",
    "Mips",
    "RISCV",
    "SPIRV",
    "X86",
  ]);
});

for (const { name, input, combiners } of targetsWithCombiners) {
  const subject = { input, combiners, cwd: llvmSourceDir };
  test(`${name} rules`, () => expectSameRules(subject));
  test(`${name} classes and programs`, () => expectSamePrograms(subject));
}

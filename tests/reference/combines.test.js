// Every combiner of LLVM's targets, and of the core's own data files.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { llvmSourceDir, root } from "../../scripts/lib/paths.js";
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

const cwd = join(root, "tests/core/combines");
for (const file of readdirSync(cwd)) {
  test(file, () =>
    expectSamePrograms({
      input: ["-I", join(llvmSourceDir, "llvm/include"), file],
      combiners: "Combiner",
      cwd,
      contents: readFileSync(join(cwd, file), "utf8").split("\n//>")[0].trim(),
    }),
  );
}

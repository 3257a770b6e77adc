import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/paths.js";
import { runTdlens } from "../support/tdlens.js";
import {
  expectSameHeader,
  expectSameNeon,
  readNeonFile,
  runNeonReference,
} from "./support/neon.js";
import { makeNeonMutation } from "./support/neon-mutations.js";

test.each(["arm_neon", "arm_fp16", "arm_bf16"])("%s.h is the reference's", async (name) => {
  const args = ["emit", name.replace("_", "-"), "--target", name];
  const { status, stdout, stderr } = await runTdlens(args, { consume: buffer });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout.subarray(0, stdout.indexOf("#ifndef")).toString()).toMatch(/LLVM.*LICENSE\.txt/s);
  await expectSameHeader(stdout, await runNeonReference(readNeonFile(`${name}.td`), name));
});

const ownFiles = join(root, "tests/core/neon");
for (const name of readdirSync(ownFiles).filter((name) => !name.startsWith("fail_"))) {
  test(`neon/${name}`, () =>
    expectSameNeon(readFileSync(join(ownFiles, name), "utf8").split("\n//>")[0]));
}

const count = Number(process.env.TDLENS_NEON_MUTATIONS || 90);
const seed = process.env.TDLENS_SEED || "1";

for (let index = 0; index < count; index++) {
  const { title, contents } = makeNeonMutation(`${seed}/${index}`);
  test(`#${index} ${title}`, () => expectSameNeon(contents()));
}

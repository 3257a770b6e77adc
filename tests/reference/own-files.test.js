// The core's own data files expect what the reference does, and so do seeded changes of them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { root } from "../../scripts/lib/paths.js";
import { temporaryFolder } from "../support/folder.js";
import { expectSameJson, expectSameRecords } from "./support/comparisons.js";
import { randomSource } from "./support/mutations.js";
import { runReference } from "./support/reference.js";

async function compare(contents, ...comparisons) {
  const cwd = temporaryFolder({ "test.td": contents });
  for (const [expectSame, action] of comparisons) {
    const reference = await runReference(["test.td", action], { cwd, contents });
    await expectSame(["test.td"], cwd, reference);
  }
}

const records = [expectSameRecords, "--print-records"];
const json = [expectSameJson, "--dump-json"];
const replacements = ["?", "0", "-1", "0b1", '"a"', "[1]", "$&#$&", "[$&][0]", "!repr($&)"];
const operand = /(?<=[(<,=] ?)(?:\w+|"\w*")(?=[,;)>])/g;

for (const folder of ["syntax", "records", "origins"]) {
  for (const name of readdirSync(join(root, "tests/core", folder))) {
    const text = readFileSync(join(root, "tests/core", folder, name), "utf8").split("\n//>")[0];
    test(`${folder}/${name}`, () => compare(text, records, json));

    const operands = [...text.matchAll(operand)];
    if (name.startsWith("fail_") || operands.length === 0) continue;
    test(`${folder}/${name}, changed`, async () => {
      const random = randomSource(name);
      const pick = (choices) => choices[Math.floor(random() * choices.length)];
      for (let round = 0; round < 6; round++) {
        const { 0: word, index } = pick(operands);
        const changed = text.slice(index).replace(word, pick(replacements));
        await compare(text.slice(0, index) + changed, records);
      }
    });
  }
}

import { describe, test } from "vitest";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { expectSameJson, expectSameRecords } from "./support/comparisons.js";
import { runOnTarget, targets } from "./support/targets.js";

// One comparison reads the bundled copy and the other the files on disk, which covers both.
describe.each(targets.map((target) => [target.name, target]))("%s", (name, target) => {
  test("records", async () => {
    const reference = await runOnTarget("--print-records", target);
    await expectSameRecords(["--target", name], llvmSourceDir, reference);
  });

  test("records as JSON", async () => {
    await expectSameJson(target.input, llvmSourceDir, await runOnTarget("--dump-json", target));
  });
});

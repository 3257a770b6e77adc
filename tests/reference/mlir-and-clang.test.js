import { dirname, join, relative } from "node:path";
import { describe, test } from "vitest";
import { filesUnder } from "../../scripts/lib/output.js";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { expectSameRecords } from "./support/comparisons.js";
import { runReference } from "./support/reference.js";

// A file that only makes sense inside another is compared too: both tools must refuse it.
describe.each(["mlir/include", "clang/include"])("%s", (folder) => {
  const files = filesUnder(join(llvmSourceDir, folder))
    .filter((file) => file.endsWith(".td"))
    .map((file) => relative(llvmSourceDir, file));

  test.each(files)("%s", async (file) => {
    const input = ["-I", folder, "-I", "llvm/include", "-I", dirname(file), file];
    await expectSameRecords(input, llvmSourceDir, await runReference(input));
  });
});

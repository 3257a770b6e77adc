import { dirname, join, relative } from "node:path";
import { describe, test } from "vitest";
import { filesUnder } from "../../scripts/lib/output.js";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { expectSameRecords } from "./support/comparisons.js";
import { runReference } from "./support/reference.js";

const folders = ["mlir/include", "clang/include"];

// A file that only makes sense inside another is compared too: both tools must refuse it.
describe.each(folders)("%s", (folder) => {
  const files = filesUnder(join(llvmSourceDir, folder))
    .filter((file) => file.endsWith(".td"))
    .map((file) => relative(llvmSourceDir, file));

  test.each(files)("%s", async (file) => {
    const input = [...[...folders, "llvm/include", dirname(file)].map((dir) => `-I${dir}`), file];
    await expectSameRecords(input, llvmSourceDir, await runReference(input));
  });
});

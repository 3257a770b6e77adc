import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { temporaryFolder } from "../support/folder.js";
import { expectSamePatterns } from "./support/comparisons.js";
import { makeMutation } from "./support/mutations.js";
import { runReference } from "./support/reference.js";

const count = Number(process.env.TDLENS_MUTATIONS || 40);
const seed = process.env.TDLENS_SEED || "1";

for (let index = 0; index < count; index++) {
  const { target, file, title, contents } = makeMutation(`${seed}/${index}`);
  test(`#${index} ${title}`, async () => {
    const cwd = temporaryFolder();
    cpSync(join(llvmSourceDir, target.folder), cwd, { recursive: true });
    writeFileSync(join(cwd, file), contents());
    const input = ["-I", join(llvmSourceDir, "llvm/include"), `${target.name}.td`];
    const reference = await runReference(["-gen-dag-isel", ...input], { cwd, contents: title });
    await expectSamePatterns(input, cwd, reference, target.unlisted);
  });
}

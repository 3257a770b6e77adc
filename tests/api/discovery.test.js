import { readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { loadCore } from "tdlens";
import { expect, test } from "vitest";
import { filesUnder } from "../../scripts/lib/output.js";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { targets } from "../reference/support/targets.js";

test("finds LLVM's targets and MLIR's dialects in a checkout", async () => {
  const core = await loadCore();
  const paths = filesUnder(llvmSourceDir)
    .filter((file) => file.endsWith(".td"))
    .map((file) => relative(llvmSourceDir, file));
  const readFile = (path) =>
    paths.includes(path) ? readFileSync(join(llvmSourceDir, path)) : undefined;
  const found = core.discover({ paths, readFile });

  const first = found.slice(0, targets.length).map(({ mainFile }) => basename(mainFile, ".td"));
  expect(first.sort()).toEqual(targets.map(({ name }) => name).sort());
  expect(found.flatMap(({ files }) => files).sort()).toEqual(paths.toSorted());

  const includerOf = (name) => found.find(({ files }) => files.some((file) => file.endsWith(name)));
  expect(includerOf("/RISCVInstrInfoZb.td").mainFile).toBe("llvm/lib/Target/RISCV/RISCV.td");
  for (const name of ["/BPFInstrInfo.td", "/SCFOps.td"]) {
    const workspace = core.open({ ...includerOf(name), readFile });
    expect(workspace.diagnostics()).toEqual([]);
    workspace.close();
  }
});

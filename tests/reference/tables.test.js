import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadCore } from "tdlens";
import { describe, expect, test } from "vitest";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { temporaryFolder } from "../support/folder.js";
import { expectSameValueTypes, expectSameVtLists, vtListsOf } from "./support/comparisons.js";
import { runReference } from "./support/reference.js";
import { registerFile } from "./support/register-files.js";
import { runOnTarget, targets } from "./support/targets.js";

const library = join(llvmSourceDir, "llvm/include");

describe.each(targets.map((target) => [target.name, target]))("%s", (name, target) => {
  test("VTLists and RegClassInfos", async () => {
    const reference = await runOnTarget("-gen-register-info", target);
    await expectSameVtLists(["--target", name], llvmSourceDir, reference);
  });

  test("value types", async () => {
    const reference = await runOnTarget("-gen-vt", target);
    await expectSameValueTypes(["--target", name], llvmSourceDir, reference);
  });
});

test.each([
  ["nothing", ""],
  ["scalars and vectors", "def i24 : VTInt<24>; def half : VTFP<16>; def v3i24 : VTVec<3, i24>;"],
  ["a pointer", "def p1 : PtrValueType<i64, 1>;"],
  ["a loop", "foreach n = [9, 3] in def nx#n : VTScalableVec<n, bf16>;"],
  ["an anonymous element", 'def odd : VTVec<2, ValueType<7, "i7">>;'],
  ["anonymous elements in a loop", 'foreach n = [5, 6] in def v#n : VTVec<2, ValueType<n, "e">>;'],
  ["an element from a variable", 'defvar e = ValueType<32, "e">; def v : VTVec<2, e>;'],
  ["an element with no name", "def odd : VTVec<2, VTInt<7>>;"],
  ["a vector of nothing", "def lost : ValueType<8> { let isVector = true; }"],
])("value types: ValueTypes.td alone, and %s", async (_, added) => {
  const contents = `include "llvm/CodeGen/ValueTypes.td"\n${added}\n`;
  const cwd = temporaryFolder({ "test.td": contents });
  const input = ["-I", library, "test.td"];
  await expectSameValueTypes(
    input,
    cwd,
    await runReference(["-gen-vt", ...input], { cwd, contents }),
  );
});

describe("seeded register files", async () => {
  const count = Number(process.env.TDLENS_REGISTER_FILES ?? 60);
  const seed = process.env.TDLENS_SEED ?? "1";
  const core = await loadCore();
  // The targets' intrinsics are most of the library, so empty files stand in for them.
  const intrinsics = readFileSync(join(library, "llvm/IR/Intrinsics.td"), "utf8");
  const standIns = Array.from(
    intrinsics.matchAll(/"(llvm\/IR\/Intrinsics\w+\.td)"/g),
    ([, path]) => [path, ""],
  );

  test.each(Array.from({ length: count }, (_, round) => `${seed}/${round}`))("%s", async (name) => {
    const contents = registerFile(name);
    const cwd = temporaryFolder({ ...Object.fromEntries(standIns), "test.td": contents });
    const reference = await runReference(["-gen-register-info", "-I", library, "test.td"], {
      cwd,
      contents,
    });
    const workspace = core.open({
      mainFile: "test.td",
      includeDirs: [library],
      defines: [],
      readFile: (path) =>
        existsSync(resolve(cwd, path)) ? readFileSync(resolve(cwd, path)) : undefined,
    });
    const { text, errors } = workspace.vtLists();
    const problems = [...workspace.diagnostics(), ...errors].map(({ remark }) => remark.message);
    workspace.close();

    const context = [contents, ...problems, reference.stderr].join("\n");
    expect(problems.length === 0, context).toBe(reference.accepted);
    expect(text, context).toBe(reference.accepted ? await vtListsOf(reference) : "");
  });
});

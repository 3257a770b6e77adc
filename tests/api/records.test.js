import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadCore } from "tdlens";
import { afterAll, describe, expect, test } from "vitest";
import { llvmSourceDir } from "../../scripts/lib/paths.js";

const textOf = (pieces) => pieces.map(({ text }) => text).join("");

describe("an MLIR dialect, which has no target", async () => {
  const includeDir = join(llvmSourceDir, "mlir/include");
  const mainFile = join(includeDir, "mlir/Dialect/Arith/IR/ArithOps.td");
  const phases = new Set();
  const workspace = (await loadCore()).open({
    mainFile,
    includeDirs: [includeDir],
    readFile: (path) => (existsSync(path) ? readFileSync(path) : undefined),
    onProgress: ({ phase }) => phases.add(phase),
  });
  afterAll(() => workspace.close());

  function expectNoTargetModel() {
    expect([...phases]).toEqual(["records"]);
    expect(workspace.diagnostics()).toEqual([]);
  }

  test("has records, classes and users", () => {
    const { rows, position } = workspace.listRecords(":Op arith_addi", "Arith_AddIOp", 0, 1);
    expect([rows[0].name, position]).toEqual(["Arith_AddIOp", 0]);
    const { hierarchy, fieldRows } = workspace.recordDetail("Arith_AddIOp");
    expect(hierarchy.map(({ name }) => name)).toContain("Op");
    expect(fieldRows.find(({ name }) => name === "opDialect").value).toEqual([
      { text: "Arith_Dialect", link: { kind: "record", name: "Arith_Dialect", note: "" } },
    ]);
    const namesOf = (page) => page.rows.map(({ name }) => name);
    expect(namesOf(workspace.recordUsers("Arith_Dialect", 0, 500))).toContain("Arith_AddIOp");
    expect(namesOf(workspace.subclasses("class Op", 0, 500))).toContain("Arith_Op");
    expectNoTargetModel();
  });

  test("has a history for a field", () => {
    const [change] = workspace.fieldHistory("Arith_AddIOp", "opName").changes;
    expect(textOf(change.setter.owner)).toBe("class Op");
    expect(change.trail.at(-1)).toMatchObject({ text: '"addi"', place: { file: mainFile } });
    expectNoTargetModel();
  });

  test("has values and completions for an editor", () => {
    const { place } = workspace.fieldHistory("Arith_AddIOp", "opName").changes[0].trail[0];
    const { file, line, column } = place;
    const insight = workspace.insightAt(file, line, column, "mnemonic", "Arith_SubIOp");
    expect(textOf(insight.value)).toBe('"subi"');
    const { options } = workspace.completions('def Mine : Arith_Op<"mine"> { let hasF', 5);
    expect(options[0]).toEqual({ kind: "field", label: "hasFolder", detail: "bit" });
    expectNoTargetModel();
  });
});

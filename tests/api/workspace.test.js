import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Bundle, loadCore } from "tdlens";
import { expect, onTestFinished, test } from "vitest";
import { packsDir } from "../../scripts/steps/packs.js";

const core = await loadCore();
const bpf = await new Bundle((name) => readFile(join(packsDir, name))).sources("BPF");

function open(input) {
  const workspace = core.open(input);
  onTestFinished(() => workspace.close());
  return workspace;
}

const openText = (text) => open({ mainFile: "a.td", readFile: () => Buffer.from(text) });

function printedRecords(workspace) {
  const chunks = [];
  workspace.printRecords(false, (chunk) => chunks.push(chunk));
  return Buffer.concat(chunks).toString();
}

test("reports each phase", () => {
  const phases = new Set();
  open({ ...bpf, onProgress: ({ phase }) => phases.add(phase) }).buildPatterns();
  expect([...phases]).toEqual(["records", "target", "patterns"]);
});

test("a listed pattern can be found again, by position and by place", () => {
  const workspace = open(bpf);
  expect(workspace.summary()).toMatchObject({ target: "BPF", modes: ["DefaultMode"] });
  const { rows } = workspace.listPatterns("add", "", 2, 3);
  expect(rows).toHaveLength(3);
  const { name, place } = rows[1];
  expect(workspace.patternPosition("add", "", name)).toBe(3);
  expect(workspace.patternsAt(place.file, place.line, place.column, 100).rows).toContainEqual(
    rows[1],
  );
  expect(workspace.pattern(name).row).toEqual(rows[1]);
  expect(workspace.fileText(place.file)).toBe(Buffer.from(bpf.readFile(place.file)).toString());
});

test("what does not exist is null", () => {
  const workspace = open(bpf);
  expect(workspace.pattern("Absent")).toBeNull();
  expect(workspace.patternPosition("", "", "Absent")).toBeNull();
  expect(workspace.fileText("absent.td")).toBeNull();
});

test("a scratch file is typed, and replaced by the next", () => {
  const workspace = open(bpf);
  const before = workspace.countPatterns();
  const scratch = workspace.setScratch("def Mine : Pat<(rotl GPR:$a, GPR:$b), (SLL_rr $a, $b)>;");
  expect(scratch.diagnostics).toEqual([]);
  const [{ source }] = workspace.pattern("Mine").forms;
  expect(source.results).toEqual([
    [{ modes: ["DefaultMode"], types: [{ name: "i64", family: "integer" }] }],
  ]);
  expect(workspace.countPatterns()).toBe(before + 1);

  const broken = workspace.setScratch("/* é😀 */ def Mine : Missing;");
  expect(broken.diagnostics[0].remark.place).toMatchObject({ file: broken.file, column: 22 });
  expect(workspace.countPatterns()).toBe(before);
});

test("chunks stay valid after the call", () => {
  const output = printedRecords(openText('foreach i = 0...9999 in def R#i { string s = "é"; }'));
  expect(new Set(output.match(/^def R\d+ \{\n {2}string s = "é";$/gm)).size).toBe(10_000);
});

test("workspaces of one core are independent", () => {
  const [first, second] = [openText("def First;"), openText("def Second;")];
  expect(printedRecords(first).match(/^def \w+/gm)).toEqual(["def First"]);
  expect(printedRecords(second).match(/^def \w+/gm)).toEqual(["def Second"]);
});

test("a closed workspace throws", () => {
  const workspace = core.open({ mainFile: "a.td", readFile: () => undefined });
  expect(workspace.diagnostics()).toMatchObject([{ code: "missing-file" }]);
  workspace.close();
  expect(() => workspace.diagnostics()).toThrow("deleted");
});

import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folder.js";
import { runTdlens } from "../support/tdlens.js";

const target = `include "llvm/Target/Target.td"
def Info : InstrInfo;
def T : Target { let InstructionSet = Info; }
def R0 : Register<"r0">;
def Wide : HwMode<[]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def GPR : RegisterClass<"T", [Word, f32], 32, (add R0)> { let Size = 64; }
def ABS : Instruction { let OutOperandList = (outs GPR:$d); let InOperandList = (ins GPR:$a); }
def Abs : Pat<(abs GPR:$a), (ABS $a)>;
foreach op = [ctpop, cttz] in def Long#op : Pat<(i64 (op GPR:$a)), (ABS $a)>;
`;

const explain = (args, more = "") =>
  runTdlens(["explain", ...args], { cwd: temporaryFolder({ "a.td": target + more }) });

test("it prints the trees, and each reason once", async () => {
  const { status, stdout, stderr } = await explain(["a.td", "Abs"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^ {2}abs +i32 in DefaultMode {2}\[1 2 3\]\n +i64 in Wide {2}\[/m);
  expect(stdout).toMatch(
    /^ {2}1\. +`\$a` is in the register class `GPR`.*\n +a\.td:7:30: register class: \[Word, f32\]$/m,
  );
  expect(stdout.match(/`GPR`, which holds i32/g)).toHaveLength(1);
});

test("a line stands for the first pattern that it makes", async () => {
  const { status, stdout } = await explain(["a.td", "a.td:10"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^a\.td:10:\d+: Longctpop\n/);
  expect(stdout).toMatch(/^Dropped\n {2}DefaultMode: no type fits/m);
  expect(stdout).toContain("Also made by this line\n  Longcttz\n");
});

test("an instruction with no pattern stands for those that select it", async () => {
  const { status, stdout } = await explain(["a.td", "ABS"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^a\.td:\d+:\d+: Abs\n/);
  expect(stdout).toContain("ABS is also selected by\n  Longctpop\n");
});

test("`--json` has a reason for each node and group of modes", async () => {
  const { pattern, reasons } = JSON.parse((await explain(["--json", "a.td", "Abs"])).stdout);
  expect(pattern.row.name).toBe("Abs");
  expect(reasons.map(({ node }) => node)).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
  expect(reasons[1]).toMatchObject({
    modes: ["Wide"],
    reason: { summary: expect.stringContaining("`abs` is i64") },
  });
});

test("a broken pattern is drawn with its fault", async () => {
  const broken = "def Bad : Pat<(f32 (abs GPR:$a)), (ABS $a)>;\n";
  const { status, stdout, stderr } = await explain(["a.td", "Bad"], broken);
  expect(status).toBe(1);
  expect(stderr).toContain("[type-conflict]");
  expect(stdout).toMatch(/^ {2}abs +no type.*\n +fault: no type fits `abs`$/m);
});

test("a bundled file is found by its name", async () => {
  const named = await runTdlens(["explain", "--target", "BPF", "ADD_rr", "--json"]);
  const { line } = JSON.parse(named.stdout).pattern.expansions.at(-1).place;
  const { status, stdout } = await explain(["--target", "BPF", `BPFInstrInfo.td:${line}`]);
  expect(status).toBe(0);
  expect(stdout).toContain("ADD_rr");
});

test.each([
  [["a.td", "GPR"], "no pattern, combine rule or intrinsic `GPR`"],
  [["a.td", "a.td:2"], "no pattern, combine rule or intrinsic `a.td:2`"],
  [["a.td", "a.td:99999999999999999999"], "no pattern"],
  [["a.td", "b.td:9"], "does not include a file `b.td`"],
  [["a.td"], "needs an input and then"],
])("%j is wrong usage", async (args, message) => {
  const { status, stdout, stderr } = await explain(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
});

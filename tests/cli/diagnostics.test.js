import { expect, test } from "vitest";
import { formatDiagnostic } from "../../wasm/cli/diagnostics.ts";
import { temporaryFolder } from "../support/folder.js";
import { runTdlens } from "../support/tdlens.js";

const run = (args, text = "") => runTdlens(args, { cwd: temporaryFolder({ "a.td": text }) });

test.each(["records", "patterns", "emit vt-lists"])(
  "`%s` reports an error and no result",
  async (command) => {
    const { status, stdout, stderr } = await run(
      [...command.split(" "), "a.td"],
      "def A;\ndef B : Missing;\n",
    );
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(
      /^a\.td:2:9: error: .*`Missing`.* \[unknown-class\]\ndef B : Missing;\n {8}\^~{6}\n$/,
    );
  },
);

test("the caret allows for tabs, accents and CRLF", async () => {
  const { stderr } = await run(["records", "a.td"], "\r\n\t/* é😀 */ def B : Missing;\r\n");
  expect(stderr.split("\n").slice(1)).toEqual([
    "\t/* é😀 */ def B : Missing;",
    "\t                 ^~~~~~~",
    "",
  ]);
});

test("a warning does not fail the command", async () => {
  const { status, stdout, stderr } = await run(
    ["records", "a.td"],
    "#define A\n#define A\ndef X;\n",
  );
  expect(status).toBe(0);
  expect(stdout).toContain("def X {");
  expect(stderr).toMatch(/^a\.td:2:\d+: warning: .* \[macro-redefined\]$/m);
});

test.each(["absent.td", "."])("`%s` cannot be read", async (file) => {
  const { status, stderr } = await run(["records", file]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^tdlens: error: .* \[missing-file\]\n$/);
});

test.each(["-D", "-DA=1", "-D1A"])("`%s` is an error of the input", async (option) => {
  const { status, stderr } = await run(["records", "a.td", option], "def A;");
  expect(status).toBe(1);
  expect(stderr).toMatch(/^tdlens: error: .* \[bad-macro-name\]\n$/);
});

test.each(["patterns", "emit vt-lists"])("`%s` needs a target", async (command) => {
  const { status, stdout, stderr } = await run([...command.split(" "), "a.td"], "def A;");
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/error: .*target/i);
});

const remark = (message, sourceLine, endLine = 1) => ({
  message,
  sourceLine,
  place: { file: "a.td", line: 1, column: 3, endLine, endColumn: 5 },
});
const diagnostic = (main, ...notes) => ({
  severity: "error",
  code: "syntax",
  remark: main,
  notes,
  fixes: [],
});

test("notes follow, and a place of several lines is marked to the end of its first", () => {
  expect(
    formatDiagnostic(diagnostic(remark("bad", "abcdef"), remark("see", "abcdef", 2)), false),
  ).toBe("a.td:1:3: error: bad [syntax]\nabcdef\n  ^~\na.td:1:3: note: see\nabcdef\n  ^~~~\n");
});

test("the only escape sequences are the colours", () => {
  const escaping = diagnostic(remark("bad \x1b[2J", "ab\x1b[2J"));
  expect(formatDiagnostic(escaping, false)).not.toContain("\x1b");
  expect(formatDiagnostic(escaping, true)).toContain("\x1b[1;31merror:\x1b[0m bad \uFFFD[2J");
});

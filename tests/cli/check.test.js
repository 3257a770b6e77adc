import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folder.js";
import { runTdlens } from "../support/tdlens.js";

const examples = new URL("../../docs/diagnostics/", import.meta.url).pathname;
const checkExample = (code, ...options) =>
  runTdlens(["check", `${code}.td`, ...options], { cwd: examples });
const checkText = (text) =>
  runTdlens(["check", "a.td", "-I", examples], { cwd: temporaryFolder({ "a.td": text }) });

test("a sound file passes in silence, with or without a target", async () => {
  for (const text of ["def A;", 'include "toy.inc"']) {
    expect(await checkText(text)).toEqual({ status: 0, stdout: "", stderr: "" });
  }
});

test("a warning is located and leaves the exit code 0", async () => {
  const { status, stderr } = await checkExample("predicates-replaced");
  expect(status).toBe(0);
  expect(stderr).toMatch(/^predicates-replaced\.td:\d+:\d+: warning: .* \[predicates-replaced\]\n/);
  expect(stderr).toMatch(/\n {2}note: it arises in `anonymous_\d+`/);
});

test("errors in records and in patterns are reported together", async () => {
  const { status, stderr } = await checkText(
    'include "toy.inc"\ndef A : Missing;\ndef : Pat<(abs GPR:$a), (TWO $a)>;\n',
  );
  expect(status).toBe(1);
  expect(stderr.match(/^a\.td:\d+(?=:\d+: error)/gm)).toEqual(["a.td:2", "a.td:3"]);
});

test("a fix is printed", async () => {
  const { stderr } = await checkExample("ambiguous-type");
  expect(stderr).toMatch(/\n {2}fix: at \d+:\d+, write `\(i32 1\)`\n/);
});

test("--json prints the diagnostics as data, errors included", async () => {
  const { status, stdout, stderr } = await checkExample("ambiguous-type", "--json");
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  expect(JSON.parse(stdout)).toMatchObject([
    {
      severity: "error",
      code: "ambiguous-type",
      fixes: [{ replacement: "(i32 1)" }, { replacement: "(i64 1)" }],
    },
  ]);
});

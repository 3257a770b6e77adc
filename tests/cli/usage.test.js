import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runTdlens } from "../support/tdlens.js";

test.each([["--help"], ["-h"], ["records", "--help"]])("%s prints the usage", async (...args) => {
  const { status, stdout } = await runTdlens(args);
  expect(status).toBe(0);
  expect(stdout).toContain("tdlens emit vt-lists INPUT");
});

test("--version prints the package's version", async () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
  expect(await runTdlens(["--version"])).toEqual({
    status: 0,
    stdout: `tdlens ${version}\n`,
    stderr: "",
  });
});

test.each([
  ["frobnicate", "unknown command `frobnicate`"],
  ["records", "no input"],
  ["records a.td b.td", "give one input"],
  ["records a.td --target BPF", "give one input"],
  ["records --target BPF --target X86", "give one input"],
  ["records a.td --jsn", "unknown option `--jsn`"],
  ["records a.td --count", "`records` does not take `--count`"],
  ["records a.td -I", "`-I` needs a value"],
  ["records --target", "`--target` needs a value"],
  ["records --target Z80", "unknown target `Z80`; the bundled ones are AArch64, "],
  ["patterns a.td --count --flags", "either `--count` or `--flags`"],
  ["emit a.td", "`emit` can print `vt-lists`"],
  ["emit vt-lists a.td --json", "`emit` does not take `--json`"],
  ["serve --json", "`serve` does not take `--json`"],
  ["serve some/folder", "there is no folder `some/folder`"],
  ["--port 65536", "`--port` takes a number"],
  ["--port=http", "`--port` takes a number"],
])("`%s` is wrong usage", async (command, message) => {
  const { status, stdout, stderr } = await runTdlens(command.split(" "));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folder.js";
import { runTdlens } from "../support/tdlens.js";

const toy = readFileSync(new URL("../../docs/diagnostics/toy.inc", import.meta.url), "utf8");
const backend = `${toy}// Café
#ifndef NEVER
def : Pat<(abs GPR:$a),
          (ONE $a)>;
#endif
`;
const patterns =
  "Src: (abs:{ *:[i32] } GPR:{ *:[i32] }:$a) - Complexity = 3\nDst: (ONE:{ *:[i32] } ?:{ *:[i32] }:$a)\n";

const patternsOf = (contents) =>
  runTdlens(["patterns", "a.td"], { cwd: temporaryFolder({ "a.td": contents }) });

test.each([
  ["CRLF", backend.replaceAll("\n", "\r\n")],
  ["CR", backend.replaceAll("\n", "\r")],
  ["tabs", backend.replaceAll(" ", "\t")],
  ["no final newline", backend.trimEnd()],
  ["Latin-1", Buffer.from(backend, "latin1")],
])("a backend saved with %s has the same patterns", async (_, contents) => {
  expect(await patternsOf(contents)).toEqual({ status: 0, stdout: patterns, stderr: "" });
});

test("a byte-order mark only adds a warning", async () => {
  const { status, stdout, stderr } = await patternsOf(`\uFEFF${backend}`);
  expect({ status, stdout }).toEqual({ status: 0, stdout: patterns });
  expect(stderr).toMatch(/^a\.td:1:1: warning: .*`llvm-tblgen` refuses \[byte-order-mark\]\n/);
});

test.each([
  ["UTF-16", Buffer.from(`\uFEFF${backend}`, "utf16le"), /^a\.td:1:1: error: .*UTF-16/],
  ["a missing include", `include "Gone.td"\n${backend}`, /^a\.td:1:9: error: .*`Gone\.td`/],
  ["no text", "", /^a\.td:1:1: warning: this file is empty/],
  ["only a comment", "// To do.\n", /^a\.td:1:1: warning: this file is empty/],
])("a file with %s is refused, and the first message says why", async (_, contents, cause) => {
  const { status, stderr } = await patternsOf(contents);
  expect(status).toBe(1);
  expect(stderr).toMatch(cause);
});

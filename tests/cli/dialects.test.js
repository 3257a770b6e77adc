import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folder.js";
import { runTdlens } from "../support/tdlens.js";

/** Only the marks by which a library's release is told. */
const library = (fields, ...rest) =>
  [`class ValueType { ${fields} }`, "def iPTR : ValueType;", ...rest].join("\n");
const normal = "bit isNormalValueType = true;";
const numbered = "int Value = 0;";
const float8 = "def aarch64mfp8 : ValueType;";

const libraries = {
  "LLVM 18": library(numbered),
  "LLVM 20": library(normal + numbered),
  "LLVM 21": library(normal + numbered, float8),
  "LLVM 22": library(normal, float8),
  "LLVM 23": library(normal, float8, "class RegisterByHwMode;"),
  "a namesake of `ValueType`": `class ValueType { ${numbered} }`,
};

function recordsWith(release, text) {
  const cwd = temporaryFolder({ "a.td": `${libraries[release]}\n${text}` });
  return runTdlens(["records", "a.td"], { cwd });
}

test.each([
  ["LLVM 20", "(o 1, 2)", "(p p)"],
  ["LLVM 21", "(o 1, 2)", "(p:$n p)"],
  ["LLVM 22", "(o:$n 1, 2)", "(p:$n p)"],
  ["a namesake of `ValueType`", "(o:$n 1, 2)", "(p:$n p)"],
])("with %s, `!con` gives %s and `!foreach` %s", async (release, joined, changed) => {
  const { stdout, stderr } = await recordsWith(
    release,
    `def o; def p;
     def A {
       dag joined = !con((o:$n 1), (o 2));
       dag changed = !foreach(x, (o:$n o), !subst(o, p, x));
       dag same = !foreach(x, (o:$n o), x);
     }`,
  );
  expect(stderr).toBe("");
  expect(stdout).toContain(
    `dag joined = ${joined};\n  dag changed = ${changed};\n  dag same = (o:$n o);`,
  );
});

test("a shift wraps round until LLVM 22", async () => {
  const text = "def A { int x = !shl(1, 65); }";
  expect((await recordsWith("LLVM 21", text)).stdout).toContain("int x = 2;");
  expect((await recordsWith("LLVM 22", text)).stderr).toContain("shifts by 0 to 63 bits");
});

test.each([
  ["LLVM 18", /^a\.td:1:7: warning: .*older than LLVM 19.* \[unsupported-llvm\]$/m],
  ["LLVM 23", /^a\.td:4:7: warning: .*newer than LLVM 22.* \[unsupported-llvm\]$/m],
])("%s is read, with a warning", async (release, warning) => {
  const { status, stdout, stderr } = await recordsWith(release, "def Mine;");
  expect(status).toBe(0);
  expect(stderr).toMatch(warning);
  expect(stdout).toContain("def Mine {");
});

import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { temporaryFolder } from "../support/folder.js";
import { runTdlens } from "../support/tdlens.js";

/** The names of the records that `tdlens ARGS` prints among `files`. */
async function definedBy(args, files) {
  const { status, stdout, stderr } = await runTdlens(args, { cwd: temporaryFolder(files) });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return Array.from(stdout.matchAll(/^def (\S+) \{/gm), ([, name]) => name);
}

test("an include that lies beside its includer is refused, with the option that finds it", async () => {
  const cwd = temporaryFolder({ "Foo/main.td": 'include "part.td"', "Foo/part.td": "def A;" });
  const { status, stderr } = await runTdlens(["records", "Foo/main.td"], { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain("cannot find `part.td`; it lies beside this file, so add `-I Foo`");
});

test.each([
  "records main.td -I lib -D FLAG",
  "records -Ilib -DFLAG main.td",
  "records -I=lib main.td -D=FLAG",
  "-I lib -D FLAG records -- main.td",
])("options may be spelled `%s`", async (command) => {
  const files = {
    "main.td": 'include "part.td"\n#ifdef FLAG\ndef Flagged;\n#endif\n',
    "lib/part.td": "def Included;\n",
  };
  expect(await definedBy(command.split(" "), files)).toEqual(["Flagged", "Included"]);
});

test("include folders are searched in order, past a folder of the file's name", async () => {
  const files = {
    "main.td": 'include "part.td"',
    "a/part.td/other.td": "",
    "b/part.td": "def FromB;",
    "c/part.td": "def FromC;",
  };
  expect(await definedBy(["records", "-Ia", "-Ib", "-Ic", "main.td"], files)).toEqual(["FromB"]);
});

test("paths may hold spaces, accents and the shell's own characters", async () => {
  const files = { "-é $(x) #1%20.td": 'include "部品 1.td"', "my lib's/部品 1.td": "def Found;" };
  const args = ["records", "-I", "my lib's", "--", "-é $(x) #1%20.td"];
  expect(await definedBy(args, files)).toEqual(["Found"]);
});

test("CRLF gives the same records as LF", async () => {
  const text = '#define A\n#ifdef A\n// é\ndef X {\n\tstring s = "é";\n}\n#endif\n';
  const cwd = temporaryFolder({ "lf.td": text, "crlf.td": text.replaceAll("\n", "\r\n") });
  const expected = await runTdlens(["records", "lf.td"], { cwd });
  expect(expected.stdout).toContain('string s = "é";');
  expect(await runTdlens(["records", "crlf.td"], { cwd })).toEqual(expected);
});

describe("the library", () => {
  const usesValueTypes = { "main.td": 'include "llvm/CodeGen/ValueTypes.td"' };

  test("is the bundled one when no folder holds another", async () => {
    expect(await definedBy(["records", "main.td"], usesValueTypes)).toContain("v4i32");
  });

  test("is the user's when a folder holds one", async () => {
    const files = {
      ...usesValueTypes,
      "lib/llvm/Target/Target.td": "",
      "lib/llvm/CodeGen/ValueTypes.td": "def Mine;",
    };
    expect(await definedBy(["records", "-Ilib", "main.td"], files)).toEqual(["Mine"]);
  });

  test("of the user is not completed from the bundled one", async () => {
    const cwd = temporaryFolder({ ...usesValueTypes, "lib/llvm/Target/Target.td": "" });
    const { status, stderr } = await runTdlens(["records", "-Ilib", "main.td"], { cwd });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^main\.td:1:9: error: .*ValueTypes\.td.* \[missing-file\]$/m);
  });

  test("that is bundled is not mixed with a stray file", async () => {
    const files = { ...usesValueTypes, "lib/llvm/CodeGen/ValueTypes.td": "def Stray;" };
    expect(await definedBy(["records", "-Ilib", "main.td"], files)).not.toContain("Stray");
  });

  test("of the user also serves a bundled description", async () => {
    const cwd = temporaryFolder({ "lib/llvm/Target/Target.td": "def Mine : Missing;" });
    const { stderr } = await runTdlens(["records", "-Ilib", "--target=BPF"], { cwd });
    expect(stderr).toMatch(/^lib\/llvm\/Target\/Target\.td:1:12: error: /);
  });

  test("that is bundled types a backend on disk", async () => {
    const cwd = temporaryFolder();
    cpSync(join(llvmSourceDir, "llvm/lib/Target/BPF"), cwd, { recursive: true });
    const expected = await runTdlens(["patterns", "--target", "BPF"]);
    expect(expected.stdout).toContain("Dst: (ADD_rr:");
    expect(await runTdlens(["patterns", "BPF.td"], { cwd })).toEqual(expected);
  });
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { temporaryFolder } from "../support/folder.js";
import { runTdlens } from "../support/tdlens.js";

const definitions = `include "arm_neon_incl.td"
def VCLAMPU : SInst<"vclampu", "<Q", "si">;
def OP_CLAMP : Op<(call "vclampu", $p0)>;
def VOUTER : SOpInst<"vouter", "<Q", "s", OP_CLAMP>;
`;
const mistake = 'def VBAD : SOpInst<"vbad", "<.", "i", OP_CLAMP>;\n';

function run(command, subject = [], text = definitions) {
  const input = ["a.td", "-I", join(llvmSourceDir, "clang/include/clang/Basic")];
  const cwd = temporaryFolder({ "a.td": text });
  return runTdlens([...command.split(" "), ...input, ...subject], { cwd });
}

test("`emit` prints the header of a file, whatever its line ends", async () => {
  const { status, stdout, stderr } = await run(
    "emit arm-neon",
    [],
    definitions.replaceAll("\n", "\r\n"),
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain("int8x8_t vouter_s16(int16x8_t __p0) {");
});

test.each([
  [definitions + mistake, /^a\.td:3:19: error: no overload .*\[neon-no-overload\]$/m],
  ["def A;", /^a\.td:1:1: error: the input does not define NEON's class/],
])("`emit` prints nothing after an error", async (text, message) => {
  const { status, stdout, stderr } = await run("emit arm-fp16", [], text);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(message);
});

test.each(["vclampu_s16", "VCLAMPU", "a.td:2"])("`explain` takes %s", async (subject) => {
  const { status, stdout, stderr } = await run("explain", [subject]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^ {2}result +< +int8x8_t +`<` elements half as wide; stays signed$/m);
  expect(stdout).toContain("Called by\n  vouter_s16\n");
});

test("`explain` shows where a broken intrinsic fails", async () => {
  const { status, stdout } = await run("explain --json", ["vbad_s32"], definitions + mistake);
  expect(status).toBe(1);
  const [call] = JSON.parse(stdout).intrinsic.tree.children;
  expect(call.marks).toEqual([
    { kind: "fault", text: "no overload of `vclampu` takes `(int32x2_t)`" },
  ]);
});

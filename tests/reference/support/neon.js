// Compares NEON headers with clang-tblgen's, in this process.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { loadCore } from "tdlens";
import { expect } from "vitest";
import { llvmSourceDir } from "../../../scripts/lib/paths.js";
import { temporaryFolder } from "../../support/folder.js";
import { clangReferenceProgram, runReference } from "./reference.js";

export const neonFolder = join(llvmSourceDir, "clang/include/clang/Basic");
export const readNeonFile = (name) => readFileSync(join(neonFolder, name), "utf8");

const core = await loadCore();

/** Gives `use` a checked workspace of `text`, which may include Clang's files. */
export function withNeon(text, use) {
  const workspace = core.open({
    mainFile: "test.td",
    includeDirs: [neonFolder],
    readFile(path) {
      if (path === "test.td") return Buffer.from(text);
      return existsSync(path) ? readFileSync(path) : undefined;
    },
  });
  try {
    workspace.buildNeon();
    return use(workspace);
  } finally {
    workspace.close();
  }
}

export function headerOf(workspace, name = "arm_neon") {
  const chunks = [];
  workspace.printNeonHeader(name, (chunk) => chunks.push(chunk));
  return Buffer.concat(chunks);
}

export function runNeonReference(text, name = "arm_neon") {
  return runReference([`-gen-${name.replace("_", "-")}`, "-I", neonFolder, "test.td"], {
    program: clangReferenceProgram,
    cpuSeconds: 2,
    cwd: temporaryFolder({ "test.td": text }),
    contents: createHash("sha256").update(text).digest("hex"),
  });
}

/** Both have a banner of their own before the first `#ifndef`. */
export async function expectSameHeader(header, reference) {
  const [actual, expected] = [header, await buffer(reference.output())].map((bytes) =>
    bytes.subarray(bytes.indexOf("#ifndef")),
  );
  if (actual.equals(expected)) return;
  const [ours, theirs] = [actual, expected].map((bytes) => bytes.toString().split("\n"));
  const first = ours.findIndex((line, index) => line !== theirs[index]);
  const around = (lines) => lines.slice(Math.max(0, first - 3), first + 4);
  expect(around(ours)).toEqual(around(theirs));
  expect.fail("the headers differ");
}

/** Where the reference refuses, crashes or hangs, tdlens must have a located error. */
export async function expectSameNeon(text) {
  const reference = await runNeonReference(text);
  const { diagnostics, header } = withNeon(text, (workspace) => ({
    diagnostics: workspace.diagnostics(),
    header: headerOf(workspace),
  }));
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const context = `tdlens: ${errors[0]?.remark.message}\nreference: ${reference.stderr.slice(0, 400)}`;
  expect(errors.length === 0, context).toBe(reference.accepted);
  for (const { remark } of errors) expect(remark.place).not.toBeNull();
  if (reference.accepted) await expectSameHeader(header, reference);
}

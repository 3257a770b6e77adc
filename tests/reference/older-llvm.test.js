import { readdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { digestOf } from "../../scripts/lib/output.js";
import { oldestLlvmSourceDir } from "../../scripts/lib/paths.js";
import { runTdlens } from "../support/tdlens.js";
import { expectSamePatterns } from "./support/comparisons.js";
import {
  expectSameSet,
  patternsInSelector,
  splitPatterns,
  withoutComplexity,
} from "./support/patterns.js";
import { oldestReferenceProgram as program, runReference } from "./support/reference.js";
import { oldestTargets, runOnTarget } from "./support/targets.js";

const usualTargets = ["BPF", "LoongArch", "Mips", "Sparc", "WebAssembly"];
const targets = oldestTargets().filter(
  ({ name }) => process.env.TDLENS_ALL_TARGETS || usualTargets.includes(name),
);

/** Anonymous records are numbered as LLVM 22 does it. */
const unnumbered = (pattern) => pattern.replace(/anonymous_\d+/g, "anonymous");
/** Each release numbers its intrinsics afresh. */
const inAnyRelease = (pattern) =>
  withoutComplexity(pattern).replace(/(\(intrinsic_\w+:\{[^}]*\}) \d+/g, "$1");
/** A leaf such as `p3:$x`, which names a `PtrValueType`, as if it named that type's scalar. */
const withPlainTypes = (pattern) => pattern.replace(/\bp\d+(:\{ \*:\[(\w+)\] \})/g, "$2$1");

describe.each(targets.map((target) => [target.name, target]))("%s of LLVM 19", (_, target) => {
  const cwd = oldestLlvmSourceDir;
  const outputOf = async (...command) => {
    const { status, stdout, stderr } = await runTdlens([...command, ...target.input], { cwd });
    expect(status, stderr).toBe(0);
    return stdout;
  };

  test("patterns", async () => {
    const reference = await runOnTarget("-gen-dag-isel", target, { program, cwd });
    const listed = new Set(
      Array.from(patternsInSelector(await text(reference.output())), unnumbered),
    );
    const printed = Array.from(splitPatterns(await outputOf("patterns")), unnumbered);
    const unlistedLater = target.unlisted.map(inAnyRelease);
    // The selector keeps one of several patterns that match and emit alike, and so do its comments.
    const isUnlisted = (pattern) =>
      !listed.has(pattern) &&
      (unlistedLater.includes(inAnyRelease(pattern)) || listed.has(withPlainTypes(pattern)));
    expectSameSet(
      printed.filter((pattern) => !isUnlisted(pattern)),
      listed,
    );
  });

  test("has no error", async () => {
    expect(await outputOf("check", "--json")).not.toContain("unsupported-llvm");
    expect(await outputOf("emit", "vt-lists")).toContain("RegClassInfos");
  });
});

describe("what LLVM 19 does differently", () => {
  const cwd = fileURLToPath(new URL("data/llvm-19", import.meta.url));
  const library = ["-I", join(oldestLlvmSourceDir, "llvm/include")];

  test.each(readdirSync(cwd).filter((file) => file.endsWith(".td")))("%s", async (file) => {
    const input = [file, ...library];
    const contents = digestOf(join(cwd, file), join(cwd, "toy.inc"));
    const reference = await runReference(["-gen-dag-isel", ...input], { program, cwd, contents });
    expect(reference.accepted, reference.stderr).toBe(!file.startsWith("fail-"));
    const patterns = await expectSamePatterns(input, cwd, reference);
    expect(patterns.length > 0).toBe(reference.accepted);
  });
});

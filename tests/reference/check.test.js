import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadCore } from "tdlens";
import { expect, test } from "vitest";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { runTdlens } from "../support/tdlens.js";
import { makeSlip } from "./support/slips.js";
import { targets } from "./support/targets.js";

async function check(name) {
  const { status, stdout } = await runTdlens(["check", "--target", name, "--json"]);
  return { status, diagnostics: JSON.parse(stdout) };
}

test.each(targets.map(({ name }) => name))("%s has no error", async (name) => {
  const { status, diagnostics } = await check(name);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(status).toBe(0);
});

test("X86 has two patterns that the reference drops in silence", async () => {
  const { diagnostics } = await check("X86");
  const dropped = diagnostics.filter(({ code }) => code === "pattern-dropped");
  expect(dropped).toHaveLength(2);
  for (const { remark } of dropped) {
    expect(remark.message).toContain("nothing gives `COPY_TO_REGCLASS` a type");
    const file = join(llvmSourceDir, "llvm/lib/Target/X86", basename(remark.place.file));
    const lineBefore = readFileSync(file, "utf8").split("\n")[remark.place.line - 2];
    expect(lineBefore).toMatch(/\(anyext \(i\d+ \(bitconvert \(v\d+i1 VK/);
  }
});

function readIfThere(path) {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

function errorsAfter(core, { target, file, contents }) {
  const folder = join(llvmSourceDir, target.folder);
  const workspace = core.open({
    mainFile: join(folder, `${target.name}.td`),
    includeDirs: [join(llvmSourceDir, "llvm/include"), folder],
    readFile: (path) => (path === join(folder, file) ? contents() : readIfThere(path)),
  });
  workspace.check();
  const errors = workspace.diagnostics().filter(({ severity }) => severity === "error");
  workspace.close();
  return errors;
}

test("the changed line is among the places of at least 95% of 200 slips", async () => {
  const core = await loadCore();
  const kinds = new Set();
  const missed = [];
  for (let index = 0, broken = 0; broken < 200; index++) {
    const slip = makeSlip(`${process.env.TDLENS_SEED ?? "slips"}/${index}`);
    const errors = errorsAfter(core, slip);
    if (errors.length === 0) continue;
    broken++;
    kinds.add(slip.kind);
    const isOnLine = ({ place }) =>
      place && basename(place.file) === basename(slip.file) && place.line === slip.line;
    if (!errors.some(({ remark, notes }) => [remark, ...notes].some(isOnLine))) {
      missed.push(slip.title);
    }
  }
  expect(kinds.size).toBe(7);
  expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(10);
});

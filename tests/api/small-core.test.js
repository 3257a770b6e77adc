// The small core and the small packs must answer as the whole ones do, or not at all.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Bundle, loadCore } from "tdlens";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/paths.js";
import { packsDir } from "../../scripts/steps/packs.js";
import { smallPacksDir } from "../../scripts/steps/small-packs.js";

const smallModule = new WebAssembly.Module(
  readFileSync(join(root, "wasm/generated/small_core.wasm")),
);
const loadSmallCore = () => loadCore((imports) => new WebAssembly.Instance(smallModule, imports));

async function openToy(core, folder) {
  const sources = await new Bundle((name) => readFile(join(folder, name))).sources("Toy");
  const workspace = core.open(sources);
  workspace.check();
  return workspace;
}

const whole = await openToy(await loadCore(), packsDir);

test("leaving out the comments changes no record", async () => {
  const printed = (workspace) => {
    const chunks = [];
    workspace.printRecords(false, (chunk) => chunks.push(chunk));
    return Buffer.concat(chunks);
  };
  expect(printed(await openToy(await loadCore(), smallPacksDir)).equals(printed(whole))).toBe(true);
});

test("gives the same patterns, reasons, places and diagnostics", async () => {
  const small = await openToy(await loadSmallCore(), smallPacksDir);
  const scratch = `def A : Pat<(fadd GPR:$x, GPR:$y), (ADDrr GPR:$x, GPR:$y)>;
    def B : Pat<(uaddsat VR:$a, VR:$b), (VADD VR:$a, VR:$b, 8)>;
    def C : Missing;`;
  const answers = (workspace) => [
    workspace.diagnostics(),
    workspace.setScratch(scratch),
    workspace.diagnostics(),
    ...workspace
      .listPatterns("", "", 0, 1000)
      .rows.map(({ name }) => [
        workspace.pattern(name),
        workspace.replay(name, 0),
        workspace.stage(name, "inlined"),
      ]),
  ];
  const expected = answers(whole);
  const codes = expected[2].map(({ code }) => code);
  expect(codes).toEqual(expect.arrayContaining(["type-conflict", "unknown-class"]));
  expect(answers(small)).toEqual(expected);
});

test("traps at a combine rule, which it cannot check", async () => {
  const small = await openToy(await loadSmallCore(), smallPacksDir);
  const rule = "def r : GICombineRule<(defs root:$d), (match (COPY $d, $x)), (apply)>;";
  expect(() => small.setScratch(rule)).toThrow(WebAssembly.RuntimeError);
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/lib/paths.js";
import { runTdlens } from "../support/tdlens.js";

const runOnCase = (...args) => runTdlens(args, { cwd: join(root, "tests/core/cases") });

test("a bundled target has the combiners that its main file leaves out", async () => {
  const args = ["combines", "--target", "RISCV", "--combiners=RISCVO0PreLegalizerCombiner"];
  const { status, stdout } = await runTdlens(args);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\(CombineRule name:\w+ id:0 /);
});

test("an unknown combiner is an error that lists those there are", async () => {
  const { status, stderr } = await runTdlens(["combines", "--target", "Toy", "--combiners", "X"]);
  expect(status).toBe(1);
  expect(stderr).toContain("there is no combiner `X`; the input has `ToyCombiner`");
  expect((await runTdlens(["combines", "--target", "Toy"])).status).toBe(2);
});

test("a rule that parses but cannot be emitted is printed, with a warning", async () => {
  const file = "errors/combine-temporary-has-no-type.td";
  const { status, stdout, stderr } = await runOnCase("combines", file, "--combiners=ToyCombiner");
  expect(status).toBe(0);
  expect(stdout).toContain("name:widen_ctpop");
  expect(stderr).toMatch(/:13:\d+: warning: `\$wide` needs a type/);
});

test("explain gives a rule's reasons, its operand orders and its program", async () => {
  const file = "shown/combine-is-not-commuted.td";
  const { status, stdout } = await runOnCase("explain", file, `${file}:13`);
  expect(status).toBe(0);
  expect(stdout).toContain("`G_OR` ties `$res` to `$keep`: it declares both as `type0`");
  expect(stdout).toContain("matches `G_OR $res, $keep, $both` but not `G_OR $res, $both, $keep`");
  expect(stdout).toContain("GIM_CheckOpcode, 1, TargetOpcode::G_AND");
});

import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folder.js";
import { runaways, runawayVariants } from "../support/runaways.ts";
import { runTdlens } from "../support/tdlens.js";

test.each([...runaways, ...runawayVariants])(
  "$name: a limit is reached",
  async ({ text, line, error }) => {
    const cwd = temporaryFolder({ "Runaway.td": text });
    const { status, stderr } = await runTdlens(["check", "Runaway.td"], { cwd });
    const [first] = stderr.split("\n");
    expect(status).toBe(1);
    expect(first).toMatch(new RegExp(`^Runaway\\.td:${line}:\\d+: error: .* \\[limit-reached\\]$`));
    expect(first).toContain(error);
  },
);

test("warnings past their limit are left out, and one more says so", async () => {
  const examples = fileURLToPath(new URL("../../docs/diagnostics", import.meta.url));
  const cwd = temporaryFolder({
    "a.td": 'include "toy.inc"\nforeach i = 1-10002 in def : Pat<(mul i, GPR:$a), (ONE $a)>;',
  });
  const { status, stderr } = await runTdlens(["check", "a.td", "-I", examples], { cwd });
  expect(status).toBe(0);
  expect(stderr.match(/warning: there are more than 10000 warnings/g)).toHaveLength(1);
});

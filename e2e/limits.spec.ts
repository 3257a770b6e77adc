import { runaways } from "../tests/support/runaways.ts";
import { expect, test } from "./explorer.ts";
import { writeFolder } from "./folders.ts";

test("each runaway input ends in a located error, and the page works on", async ({
  explorer,
  page,
}) => {
  test.slow();
  await explorer.open();
  for (const [index, { name, text, line, error }] of runaways.entries()) {
    await test.step(name, async () => {
      const file = `Runaway${index}`;
      const contents = text.replaceAll("Runaway", file);
      await explorer.drop(writeFolder(file, { [`${file}.td`]: contents }));
      await explorer.loaded(file);
      const problem = explorer.problems.filter({ hasText: "limit-reached" }).first();
      await expect(problem).toContainText(error);
      await expect(problem).toContainText(`${file}.td:${line} `);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
  await explorer.pickTarget("Toy");
  await explorer.writeScratch("def Twice : Pat<(mul GPR:$x, 2), (ADDrr GPR:$x, GPR:$x)>;");
  await expect(explorer.patternName).toHaveText("Twice");
});

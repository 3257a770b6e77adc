import { expect, expectFittedWithoutOverlap, expectNodes, test } from "./explorer.ts";

test("the first screen shows a typed pattern", async ({ explorer, page }) => {
  await explorer.open();
  const types = "i32 in DefaultMode, i64 in Toy64";
  await expectNodes(explorer.resultNodes, [
    `SH2ADD, instruction, ${types}`,
    `GPR:$index, register, ${types}`,
    `GPR:$base, register, ${types}`,
  ]);
  await expectFittedWithoutOverlap(page);
});

test("forms are listed under their pattern", async ({ explorer }) => {
  await explorer.open();
  const forms = explorer.list.getByRole("treeitem", { level: 2 });
  await expect(forms).toHaveText([/\(add \(shl/, /\(add GPR:\$base.*variant/]);
  await forms.nth(1).click();
  await expect(explorer.sourceNodes.nth(1)).toContainText("$base");
});

test("a mode hides the patterns that it lacks", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&pattern=SignExtendWord&search=SEXTW");
  await expect(explorer.list).toContainText("Toy64 only");
  await explorer.mode.selectOption("DefaultMode");
  await expect(page.getByText("does not exist in DefaultMode")).toBeVisible();
  await expect(page.getByText(/^0 of \d+ patterns/)).toBeVisible();
});

test("the trees zoom, pan and fit again", async ({ explorer, page }) => {
  await explorer.open();
  const root = explorer.sourceNodes.first();
  const box = () => root.evaluate((node) => node.getBoundingClientRect().toJSON());
  const fitted = await box();

  await page.getByRole("button", { name: "Zoom out" }).click();
  const zoomed = await box();
  expect(zoomed.width).toBeLessThan(fitted.width);

  await page.mouse.move(zoomed.x - 20, zoomed.y);
  await page.mouse.down();
  await page.mouse.move(zoomed.x + 40, zoomed.y);
  await page.mouse.up();
  expect((await box()).x).toBeCloseTo(zoomed.x + 60, 0);

  await page.getByRole("button", { name: "Fit to the pane" }).click();
  expect(await box()).toEqual(fitted);
});

test("back and forward restore the target, view, pattern and mode", async ({ explorer, page }) => {
  await explorer.open();
  await explorer.row("(sub GPR:$rs, simm12:$imm)").click();
  await explorer.mode.selectOption("Toy64");
  await page.getByRole("link", { name: "Tables" }).click();
  await explorer.pickTarget("BPF");

  await page.goBack();
  await explorer.loaded("Toy");
  await expect(page.getByRole("region", { name: "VTLists" })).toContainText("v4f32");
  await page.goBack();
  await expect(explorer.patternName).toHaveText("SubImmediate");
  await expect(explorer.mode).toHaveValue("Toy64");
  await page.goBack();
  await expect(explorer.mode).toHaveValue("");
  await page.goBack();
  await expect(explorer.patternName).toHaveText("ScaledAdd");
  await page.goForward();
  await expect(explorer.patternName).toHaveText("SubImmediate");
});

test("a link to something that does not exist says so, as text", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&pattern=<b>Gone</b>&mode=Nowhere");
  await expect(page.getByText("Toy has no pattern named <b>Gone</b>.")).toBeVisible();
  await expect(explorer.mode).toHaveValue("");
  await page.goto("./#target=Nowhere");
  await expect(page.getByRole("alert")).toContainText("there is no target named Nowhere");
  await explorer.pickTarget("Toy");
});

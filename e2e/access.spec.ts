import { AxeBuilder } from "@axe-core/playwright";
import { expectNoViolation } from "./axe.ts";
import { expect, expectFittedWithoutOverlap, tabTo, test } from "./explorer.ts";

test("the keyboard alone finds a pattern, walks its trees and writes another", async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await expect(explorer.list).toBeVisible();
  await page.keyboard.press("/");
  await page.keyboard.type("XOR");
  await page.keyboard.press("Enter");
  await expect(explorer.patternName).toHaveText(/^XORr[ri]$/);
  await expect(explorer.list).toBeFocused();
  const first = await explorer.patternName.innerText();
  await page.keyboard.press("ArrowDown");
  await expect(explorer.patternName).toHaveText(first === "XORrr" ? "XORri" : "XORrr");

  await tabTo(page, explorer.sourceNodes.first());
  await page.keyboard.press("ArrowDown");
  await expect(explorer.sourceNodes.nth(1)).toBeFocused();
  await expect(explorer.sourceFile.locator(".mark-node")).toHaveText(["GPR:$rs1"]);
  await page.keyboard.press("ArrowRight");
  await expect(explorer.sourceNodes.nth(2)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(explorer.resultNodes.first()).toBeFocused();
  await expect(explorer.nodeFacts).toContainText("instruction");

  await tabTo(page, page.getByRole("tab", { name: "Target files" }));
  await page.keyboard.press("ArrowRight");
  await tabTo(page, explorer.scratch);
  await page.keyboard.insertText("def Twice : Pat<(mul GPR:$x, 2), (ADDrr GPR:$x, GPR:$x)>;");
  await expect(explorer.patternName).toHaveText("Twice");
  await page.keyboard.press("Tab");
  await expect(explorer.scratch).not.toBeFocused();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ explorer, page }) => {
    await page.emulateMedia({ colorScheme });
    await explorer.open("#target=Toy&pattern=ADDri");
    await explorer.sourceNodes.first().click();
    await page.getByText("Legend and keys").click();
    await explorer.why.getByRole("listitem").first().hover();
    await expectNoViolation(new AxeBuilder({ page }));

    await explorer.open("#target=Toy&pattern=SignExtendWord&stage=perMode&step=2");
    await expect(explorer.stepper).toContainText("Step 2");
    await expectNoViolation(new AxeBuilder({ page }));

    const release = await explorer.holdLoads();
    await explorer.replaceText("(SEXTW GPR", "(SEXT GPR");
    await expect(explorer.problems.getByRole("button", { name: /^Fix/ })).toBeVisible();
    await expectNoViolation(new AxeBuilder({ page }));
    release();
    await page.getByRole("button", { name: "Revert" }).click();
    await explorer.settled();

    await explorer.openExample("A broken pattern");
    await expect(explorer.problems).toHaveCount(1);
    await expectNoViolation(new AxeBuilder({ page }));

    await page.getByRole("link", { name: "Tables" }).click();
    await expect(page.getByRole("button", { name: "Copy" })).toBeVisible();
    await expectNoViolation(new AxeBuilder({ page }));
  });
}

test("the chosen theme outlasts a reload", async ({ explorer, page }) => {
  await explorer.open();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.getByRole("button", { name: "Use the dark theme" }).click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 24, 29)");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true });

  test("the panes are tabs", async ({ explorer, page }) => {
    await explorer.open();
    await expectFittedWithoutOverlap(page);
    await expect(explorer.list).toBeHidden();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectNoViolation(new AxeBuilder({ page }));

    await explorer.showTab("List");
    await explorer.search.fill("fmul");
    await explorer.row("FMADD").tap();
    await explorer.sourceNodes.filter({ hasText: "fmul" }).locator(".card-label").tap();
    await page.getByRole("button", { name: "Why does it have this type?" }).tap();
    await explorer.nodeFacts
      .getByRole("button", { name: /Toy\.td/ })
      .last()
      .tap();
    await expect(explorer.sourceFile.locator(".mark-node")).toHaveText(["fmul"]);
    await expect(explorer.sourceFile.locator(".mark-node")).toBeInViewport();

    await page.getByLabel("View", { exact: true }).selectOption("Tables");
    await page.getByRole("row", { name: /FPR/ }).getByText("32").first().tap();
    await page.getByRole("button", { name: "Where does this class come from?" }).tap();
    await expect(page.getByRole("tabpanel", { name: "Details" })).toContainText("Declared at");
    await page.goBack();
    await expect(page.getByLabel("View", { exact: true })).toHaveValue("patterns");
  });
});

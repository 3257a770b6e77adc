import type { Locator, Page } from "@playwright/test";
import { expectNoViolationInEitherTheme } from "./axe.ts";
import { expect, test } from "./explorer.ts";

function region(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

/** Whether the cell with this title is drawn under the heading of `column`. */
async function expectUnder(matrix: Locator, title: string | RegExp, column: string): Promise<void> {
  const cell = await matrix.getByTitle(title).boundingBox();
  const heading = await matrix
    .getByRole("columnheader", { name: column, exact: true })
    .boundingBox();
  expect(cell?.x).toBeCloseTo(heading?.x ?? -1, 0);
}

test("which classes hold v8f16?", async ({ explorer, page }) => {
  await explorer.open("#target=ARM&view=types");
  await page.getByRole("searchbox", { name: "Search value types" }).fill("v8f16");
  await expect(page.getByRole("listbox").getByRole("option").first()).toHaveText(/^v8f16/);
  await page.getByRole("option", { name: /^v8f16/ }).click();
  await expect(region(page, "Value type")).toContainText("128 bits: 8 × f16");
  const classes = region(page, "Register classes").getByRole("link");
  await expect(classes).toHaveText(["QPR", "MQPR"]);
  await expect(classes.first()).toHaveAttribute("href", /view=records.*item=QPR/);

  const patterns = region(page, "Patterns");
  await expect(patterns.getByRole("link")).toHaveCount(8);
  await patterns.getByRole("button", { name: "Show 200 more" }).click();
  await expect(patterns.getByRole("link")).toHaveCount(208);

  await page.getByRole("link", { name: "By class" }).click();
  const matrix = region(page, "Register classes against value types");
  await page.getByRole("searchbox", { name: "Filter classes" }).fill("mqpr");
  await expectUnder(matrix, "v8f16 is in MQPR", "v8f16");

  await matrix.getByRole("link", { name: "v4f32" }).click();
  await expect(region(page, "Value type")).toContainText("4 × f32");
});

test("the uses and the matrix follow the mode", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&view=types&item=i64");
  await expect(region(page, "Register classes")).toContainText("in Toy64");
  await expect(region(page, "Patterns").getByRole("link")).toHaveCount(8);
  await expectNoViolationInEitherTheme(page);
  await explorer.mode.selectOption("DefaultMode");
  await expect(region(page, "Patterns").getByRole("link")).toHaveCount(0);

  await page.getByRole("link", { name: "By class" }).click();
  await expect(page.getByTitle("i32 is legal", { exact: true })).toBeVisible();
  await expect(page.getByTitle(/^i64 is/)).toHaveCount(0);
  await explorer.mode.selectOption("");
  await expect(page.getByTitle("i64 is in GPR, only in Toy64")).toBeVisible();
  await expectNoViolationInEitherTheme(page);
});

test("targets are compared from a summary, fetched on demand", async ({ explorer, page }) => {
  let requests = 0;
  await page.route("**/types.json", (route) =>
    ++requests === 1 ? route.abort() : route.continue(),
  );
  await explorer.open("#target=Toy&view=types&item=Other");
  await expect(region(page, "Value type")).toContainText("chains");
  expect(requests).toBe(0);
  await page.getByRole("link", { name: "By target" }).click();
  await page.getByRole("button", { name: "Try again" }).click();
  const matrix = region(page, "Value types against targets");
  await expect(matrix.getByRole("columnheader")).toHaveCount(1 + 26 + 1);
  await expectUnder(matrix, /^f80 is in .* of X86/, "X86");
  await page.getByRole("combobox", { name: "Show" }).selectOption("float");
  await expect(matrix.getByRole("rowheader").first()).toHaveText("bf16");
  await expectNoViolationInEitherTheme(page);

  await page.getByRole("link", { name: "Two targets" }).click();
  await page.getByRole("combobox", { name: "with" }).selectOption("BPF");
  await expect(region(page, "Only in Toy").getByRole("rowheader")).toHaveCount(5);
  const shared = region(page, "In both").getByRole("row", { name: /i32/ });
  await expect(shared.getByRole("link", { name: "GPR32" })).toHaveAttribute("href", /target=BPF/);
  await expectNoViolationInEitherTheme(page);
  expect(requests).toBe(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true });

  test("a matrix scrolls under its headings", async ({ explorer, page }) => {
    await explorer.open("#target=Toy&view=types&part=targets");
    const matrix = region(page, "Value types against targets");
    await expect(matrix.getByRole("rowheader", { name: "i1", exact: true })).toBeVisible();
    await matrix.evaluate((element) => element.scrollTo(element.scrollWidth, element.scrollHeight));
    await expect(matrix.getByRole("rowheader", { name: "Untyped" })).toBeInViewport();
    await expect(matrix.getByRole("columnheader", { name: "X86" })).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { expectNoViolationInEitherTheme } from "./axe.ts";
import { expect, test } from "./explorer.ts";

const region = (page: Page, name: string): Locator =>
  page.getByRole("region", { name, exact: true });
const classNames = (page: Page, rows = "tr"): Locator =>
  page.getByRole("grid", { name: "Register classes" }).locator(`${rows} a`);
const markedTypes = (page: Page): Locator => region(page, "VTLists").locator("[data-marked] a");

/** Its list ends that of `VR`, and it overlaps both `VR` and `FPR`. */
const addedClass = 'def Tail : RegisterClass<"Toy", [v4i32, v4f32], 128, (add V0, V1, F0)>;';

test("an offset marks its list and its classes", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&view=tables");
  await expect(classNames(page)).toHaveText(["FPR", "GPR", "VR"]);
  const offset = region(page, "VTLists").getByRole("button", { name: "Offset 2" });
  await offset.hover();
  await expect(markedTypes(page)).toHaveText(["i64", "MVT::Other"]);
  await expect(classNames(page, "tr[data-marked]")).toHaveText(["GPR"]);

  await explorer.mode.selectOption("DefaultMode");
  await page.mouse.move(0, 0);
  await offset.focus();
  await expect(region(page, "VTLists")).toContainText("Offset 2 has 0 users");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/view=types.*item=Other/);
  await page.goBack();

  await region(page, "VTLists").getByRole("button", { name: "Offset 4" }).click();
  await expect(classNames(page)).toHaveText(["FPR"]);
});

test("a synthesised class says why it was made, by keyboard", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&view=tables");
  await explorer.writeScratch(addedClass);
  await expect(classNames(page).filter({ hasText: "Tail_and_VR" })).toBeVisible();
  await expect(region(page, "Changed lines").locator("ins")).toContainText(["// Tail"]);
  await expect(region(page, "VTLists").getByRole("button", { name: "Offset 8" })).toBeVisible();

  await page.getByRole("searchbox", { name: "Search classes" }).fill("_and_");
  await expect(classNames(page)).toHaveText(["Tail_and_VR", "Tail_and_FPR"]);
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowDown");
  await expect(region(page, "Details")).toContainText("The registers of Tail that are also in FPR");
  await expect(markedTypes(page)).toHaveText(["v4i32", "v4f32", "MVT::Other"]);
  await expectNoViolationInEitherTheme(page);

  await explorer.writeScratch('def Bad : RegisterClass<"Toy", [nxv4i32], 128, (add V0)>;');
  await expect(page.getByRole("alert")).toContainText("nxv4i32 has no fixed size");
});

test("an edit to a class is a diff, also after a reload", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&view=tables");
  await expect(page.getByRole("button", { name: "Copy" })).toBeVisible();
  await expect(region(page, "Changes")).toBeHidden();
  await explorer.replaceText("v4i32, v4f32], 128", "v4i32, v4f32], 64");
  const expectDiff = async (): Promise<void> => {
    const lines = region(page, "Changed lines");
    await expect(lines.locator("del")).toHaveText([/128, 128, 128,.* VR$/, /128, 128, 128,.* VR$/]);
    await expect(lines.locator("ins")).toHaveText([/128, 128, 64,.* VR$/, /128, 128, 64,.* VR$/]);
  };
  await expectDiff();
  await page.reload();
  await explorer.loaded("Toy");
  await expectDiff();
  await expect.poll(() => page.workers().length).toBe(1);

  await page.getByRole("button", { name: "Revert" }).click();
  await expect(region(page, "Changes")).toBeHidden();
});

test("the value types can be searched and downloaded", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&view=tables&item=value-types");
  await page.getByRole("searchbox", { name: "Search value types" }).fill("nxv8bf16");
  await expect(region(page, "Value types").getByRole("cell")).toHaveText(
    "nxv8bf16 128 0 0 1 1 1 0 0 8 bf16".split(" "),
  );
  await expect(region(page, "Details")).toContainText("bf16 to ppcf128");
  await expectNoViolationInEitherTheme(page);

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("GenVT.inc");
  expect(await readFile(await download.path(), "utf8")).toMatch(
    /^#ifdef GET_VT_ATTR.*#endif\n\n$/s,
  );
});

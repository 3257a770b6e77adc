import { expectNoViolationInEitherTheme } from "./axe.ts";
import { expect } from "./explorer.ts";
import { siteDir, test } from "./hosting.ts";
import { Playground } from "./playground.ts";

const subPath = "/some/where/";
const phone = { width: 390, height: 780 };

test("under a sub-path, a reader searches the manual and sees an example typed", async ({
  page,
  server,
}) => {
  server.folders.set(subPath, siteDir);
  const site = server.address(subPath);
  const strays: string[] = [];
  page.on("request", (request) => {
    const address = request.url();
    if (address.startsWith("http") && !address.startsWith(site)) strays.push(address);
  });

  await page.goto(`${site}docs/diagnostics/`);
  await page.getByRole("combobox", { name: /search/i }).fill("zextloadi8 fragment inlining");
  const result = page.getByRole("option", { name: /^Fragments/ }).first();
  await expect(result).toBeVisible();
  await expectNoViolationInEitherTheme(page, "header");
  await result.click();
  await expect(page).toHaveURL(`${site}docs/tutorial/fragments.html`);

  await page.setViewportSize(phone);
  await page.getByRole("button", { name: "Contents" }).click();
  await page.getByRole("navigation").getByRole("link", { name: "Hardware modes" }).first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hardware modes");
  const playground = new Playground(page);
  await playground.element.scrollIntoViewIfNeeded();
  await playground.expectTyped("Negate");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
  await expectNoViolationInEitherTheme(page);

  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await expect(playground.frame.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByRole("banner").getByRole("link", { name: "Explorer" }).click();
  await expect(page).toHaveURL(RegExp(`^${site}(#|\\?|$)`));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(strays).toEqual([]);
});

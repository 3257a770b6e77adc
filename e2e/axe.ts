import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

export async function expectNoViolation(audit: AxeBuilder): Promise<void> {
  const { violations } = await audit.setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).toEqual([]);
}

/** Audits one part of the page, or else all but the editors, which access.spec.ts has. */
export async function expectNoViolationInEitherTheme(page: Page, part?: string): Promise<void> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    const audit = new AxeBuilder({ page });
    if (part) audit.include(part);
    else audit.exclude(".cm-editor");
    // A theme changes nothing but colours.
    if (colorScheme === "dark") audit.withRules(["color-contrast", "link-in-text-block"]);
    await expectNoViolation(audit);
  }
}

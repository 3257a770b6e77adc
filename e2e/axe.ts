import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** The editors are the same in every view, and access.spec.ts has them. */
export async function expectNoViolationInEitherTheme(page: Page): Promise<void> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const audit = (): AxeBuilder => new AxeBuilder({ page }).exclude(".cm-editor");
  // A theme changes nothing but colours.
  const audits = [
    ["light", audit()],
    ["dark", audit().withRules(["color-contrast", "link-in-text-block"])],
  ] as const;
  for (const [colorScheme, builder] of audits) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await builder.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, colorScheme).toEqual([]);
  }
}

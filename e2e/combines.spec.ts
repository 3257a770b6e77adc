import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectNoViolationInEitherTheme } from "./axe.ts";
import { type Explorer, expect, tabTo, test } from "./explorer.ts";

function combinesOf(page: Page) {
  const graph = (side: string) => page.getByRole("listbox", { name: `${side} graph` });
  return {
    name: page.locator(".rule-name"),
    match: graph("Match"),
    apply: graph("Apply"),
    banner: page.locator(".banner"),
    orders: page.getByRole("region", { name: "Operand orders" }).getByRole("listitem"),
    steps: page.getByRole("list", { name: "Program" }).getByRole("listitem"),
    rules: page.getByRole("listbox", { name: "rules" }).getByRole("option"),
  };
}

async function openRule(explorer: Explorer, target: string, rule: string): Promise<void> {
  await explorer.open(`#target=${target}&view=combines&item=${rule}`);
  await expect(combinesOf(explorer.page).name).toHaveText(rule);
}

/** A case's own records, without the target that it defines for itself. */
function rulesOfCase(name: string): string {
  const text = readFileSync(new URL(`../tests/core/cases/shown/${name}`, import.meta.url), "utf8");
  return text.replace(/^(include|def Toy).*\n/gm, "").trim();
}

test("why a real rule's temporary has its type, and why not once it is broken", async ({
  explorer,
  page,
}) => {
  const { apply, banner } = combinesOf(page);
  await openRule(explorer, "AArch64", "double_icmp_zero_and_combine");
  await apply.getByRole("option", { name: /^\$ordst, result/ }).click();
  await expect(explorer.why).toContainText("G_OR ties $ordst to $s1: it declares both as type0");
  await expect(explorer.sourceFile.locator(".mark-link")).toHaveText(["$ordst"]);

  const release = await explorer.holdLoads();
  await explorer.replaceText("(G_OR $ordst, $s1, $s2)", "(G_ZEXT $ordst, $s1)");
  await expect(banner).toContainText("$ordst needs a type, since nothing ties it");
  await expect(explorer.provisional).toBeVisible();
  await expect(apply.getByRole("option", { name: /^\$ordst, result.*error/ })).toBeVisible();

  release();
  await expect(explorer.provisional).toBeHidden({ timeout: 150_000 });
  await expect(explorer.problems.first()).toContainText("[missing-combine-type]");
  await expect(banner).toContainText("$ordst needs a type");
});

test("a rule that is not commuted shows the order that it misses", async ({ explorer, page }) => {
  const { name, orders, match } = combinesOf(page);
  await openRule(explorer, "Toy", "triple_by_adding");
  await explorer.writeScratch(rulesOfCase("combine-is-not-commuted.td"));
  await expect(name).toHaveText("absorb");
  await expect(orders.last()).toHaveText(
    /matches G_OR \$res, \$keep, \$both\s+misses G_OR \$res, \$both, \$keep/,
  );
  await expect(match.getByRole("option", { name: /^G_OR.*this order only/ })).toBeVisible();

  await explorer.writeScratch(rulesOfCase("combine-is-not-commuted.fixed.td"));
  await expect(orders.last()).toContainText("matches G_OR $res, $both, $keep");
  await orders.getByRole("button", { name: "in form 2" }).click();
  await expect(page.getByText("Form 2 of 2")).toBeVisible();
  await expect(orders.last()).toContainText("in form 1");
});

test("the keyboard finds a rule, steps through its forms and follows its program", async ({
  explorer,
  page,
}) => {
  const { name, rules, match, steps } = combinesOf(page);
  await openRule(explorer, "Toy", "triple_by_adding");
  await page.getByRole("combobox", { name: "Group" }).selectOption("ToyCombiner");
  await expect(rules).toHaveCount(3);
  await page.getByRole("searchbox", { name: "Search rules" }).press("End");
  await page.keyboard.type("G_SUB");
  await expect(rules).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(name).toHaveText("subtract_instead");
  await expect(explorer.sourceFile.getByText("subtract_instead").first()).toBeInViewport();

  await explorer.showTab("Program");
  const follow = steps.filter({ hasText: "GIM_RecordInsnIgnoreCopies" });
  await expect(follow).toContainText("1, 0, 2");
  await page.getByRole("button", { name: "Next form" }).press("Enter");
  await expect(follow).toContainText("1, 0, 1");

  await tabTo(page, match.getByRole("option").first());
  await page.keyboard.press("ArrowRight");
  await expect(match.getByRole("option", { selected: true })).toHaveAccessibleName(/^\$negated/);
  await follow.getByRole("button").hover();
  await expect(match.locator("[data-lit]")).toHaveAccessibleName("$negated, input");
  await expectNoViolationInEitherTheme(page);

  await explorer.showTab("Rule");
  await expect(explorer.why).toContainText("inference does not look inside fragments");
  await expectNoViolationInEitherTheme(page);
});

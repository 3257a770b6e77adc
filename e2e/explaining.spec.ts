import type { Page } from "@playwright/test";
import {
  expect,
  expectFittedWithoutOverlap,
  expectNodes,
  labelsOf,
  tabTo,
  test,
} from "./explorer.ts";

/** `FPR` holds floats, which `SUB` does not take. */
const clash = "def Mine : Pat<(fsub FPR:$a, FPR:$b), (SUB FPR:$a, FPR:$b)>;";
const vague = "def Mine : Pat<(uaddsat VR:$a, VR:$b), (VADD VR:$a, VR:$b, 8)>;";

function boxesOf(page: Page): Promise<unknown[]> {
  return page
    .locator(".scene .card-body")
    .evaluateAll((all) => all.map((body) => body.getBoundingClientRect().toJSON()));
}

test("a type's reason leads to its text, and lights up its node", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&pattern=MultiplyAdd");
  await explorer.sourceNodes.filter({ hasText: "$c" }).click();
  const link = explorer.why.getByRole("listitem").filter({ hasText: "FPR" }).first();
  await expect(link.getByRole("img")).toHaveText(["f32"]);
  await link.getByRole("button", { name: "removed" }).click();
  await expect(link.getByRole("deletion")).toContainText("v8i16");
  await link.hover();
  await expect(page.locator(".card[data-lit]")).toContainText("FPR");
  await link
    .getByRole("button", { name: /RegisterClass|FPR|f32/ })
    .first()
    .click();
  await expect(explorer.sourceFile.locator(".cm-line:has(.mark-link)").first()).toContainText(
    "FPR",
  );

  await explorer.why.getByRole("combobox", { name: "Why not" }).selectOption("v4f32");
  await expect(explorer.why.locator(".why-summary")).toContainText("v4f32");
  await expect(explorer.why.getByRole("listitem").first()).toBeVisible();
});

test("each mode has its own reason", async ({ explorer }) => {
  await explorer.open();
  const summary = explorer.why.locator(".why-summary");
  await expect(summary).toContainText("i32");
  await explorer.why.getByRole("combobox", { name: "In", exact: true }).selectOption("Toy64");
  await expect(summary).toContainText("i64");
  await explorer.mode.selectOption("DefaultMode");
  await expect(summary).toContainText("i32");
});

test("the stepper goes from any legal type to the result, and the trees stay still", async ({
  explorer,
  page,
}) => {
  await explorer.open("#target=Toy&pattern=ScaledAdd");
  const nodes = explorer.sourceNodes.or(explorer.resultNodes);
  const slider = explorer.stepper.getByRole("slider");
  await expect(explorer.stepper).toContainText(/\d+ steps/);
  const outcome = await labelsOf(nodes);

  await explorer.stepper.getByRole("button", { name: "First step" }).click();
  await expect(nodes.locator(".chip")).toHaveText(outcome.map(() => "any legal type"));
  const boxes = await boxesOf(page);
  const total = Number(await slider.getAttribute("max"));
  for (let step = 1; step <= total; step++) {
    await page.keyboard.press("ArrowRight");
    await expect(slider).toHaveValue(String(step));
    await expect(page.locator(".card[data-changed]").first()).toBeVisible();
    expect(await boxesOf(page)).toEqual(boxes);
  }
  expect(await labelsOf(nodes)).toEqual(outcome);
  await expectFittedWithoutOverlap(page);

  await slider.fill("2");
  const second = await labelsOf(nodes);
  expect(second).not.toEqual(outcome);
  await page.reload();
  await expect(explorer.stepper).toContainText(`Step 2 of ${total}`);
  expect(await labelsOf(nodes)).toEqual(second);
  await explorer.stepper.locator(".citation").click();
  await expect(explorer.sourceFile.locator(".mark-link").first()).toBeInViewport();
});

test("the stages show each alternative, variant and mode, and what was dropped", async ({
  explorer,
  page,
}) => {
  const stage = (name: string) =>
    page.getByRole("navigation", { name: "Stages" }).getByRole("button", { name });
  const trees = page.getByRole("list", { name: "Trees of this stage" }).getByRole("button");
  const root = explorer.sourceNodes.first();
  await explorer.open("#target=Toy&pattern=ADDrr");
  await stage("written").click();
  await expect(explorer.sourceNodes.filter({ hasText: "add_like" })).toBeVisible();
  await stage("inlined").click();
  await expect(trees).toHaveCount(2);
  await trees.last().click();
  await expect(explorer.sourceNodes.filter({ hasText: "ptradd" })).toBeVisible();

  await explorer.row("SH2ADD GPR:$index").click();
  await stage("variants").click();
  await trees.last().click();
  await expect(explorer.sourceNodes.nth(1)).toContainText("$base");

  await explorer.row("SEXTW GPR:$rs").click();
  await stage("per mode").click();
  await expect(trees).toHaveText([/DefaultMode dropped/, "Toy64"]);
  await expect(root).toHaveAccessibleName("sext_inreg, operator, i64");
  await trees.first().click();
  await page.reload();
  await expect(page.getByText(/^Dropped: .*i64/)).toBeVisible();
  await expect(stage("per mode")).toHaveAttribute("aria-current", "step");
});

test("a type that nothing decided is marked", async ({ explorer, page }) => {
  await explorer.open();
  await explorer.writeScratch(
    "def Mine : Pat<(v4i32 (sub VR:$a, VR:$b)), (VADD VR:$a, (VADD VR:$b, VR:$b, 8), 8)>;",
  );
  const marked = explorer.resultNodes.filter({ has: page.locator("[data-mark=arbitrary]") });
  await marked.locator(".card-label").click();
  await expect(explorer.nodeFacts.locator(".marks")).toContainText("v16i8");
});

test("break a pattern, read the cause, step to the conflict, apply the fix", async ({
  explorer,
  page,
}) => {
  await explorer.open("#target=Toy&pattern=MultiplyAdd");
  await explorer.replaceText("(FMADD FPR:$a,", "(FMADD (i32 FPR:$a),");
  await explorer.settled();
  await explorer.row("SEXTW GPR:$rs").click();

  await explorer.problems.first().getByRole("button").first().click();
  await expect(explorer.patternName).toHaveText("MultiplyAdd");
  await expect(explorer.problems).toContainText([/i32.*FPR|FPR.*i32/s]);
  await expect(explorer.stepper.getByText("conflict", { exact: true })).toBeVisible();
  await explorer.stepper.getByRole("button", { name: "Previous step" }).click();
  await expect(page.locator(".card[data-untyped], .card[data-fault]")).toHaveCount(0);
  await explorer.stepper.getByRole("button", { name: "Next step" }).click();
  await expect(page.locator(".card[data-fault]").first()).toBeVisible();
  await page.getByRole("button", { name: "Revert" }).click();
  await expect(explorer.problems).toHaveCount(0);

  await explorer.replaceText("(vt (add VR:$a, VR:$b))", "(add VR:$a, VR:$b)");
  await explorer.settled();
  await explorer.problems
    .getByRole("button", { name: /^Fix:.*v4i32/ })
    .first()
    .click();
  await expect(explorer.sourceFile).toContainText("v4i32 ");
  await explorer.settled();
  await expect(explorer.problems.locator(".icon-error")).toHaveCount(0);
  await expect(explorer.sourceNodes.first()).toHaveAccessibleName("add, operator, v4i32");
});

test("the same by keyboard alone", async ({ explorer, page }) => {
  const { keyboard } = page;
  await explorer.open();
  await tabTo(page, page.getByRole("tab", { name: "Target files" }));
  await keyboard.press("ArrowRight");
  await tabTo(page, explorer.scratch);
  await keyboard.insertText(clash);
  await expect(explorer.problems).toContainText([/SUB/]);
  await tabTo(page, explorer.problems.getByRole("button").first());
  await keyboard.press("Enter");
  await expect(explorer.scratch.locator(".mark-link").first()).toBeVisible();

  const conflict = explorer.stepper.getByText("conflict", { exact: true });
  await tabTo(page, explorer.stepper.getByRole("slider"), "Shift+Tab");
  await keyboard.press("Home");
  await expect(conflict).toBeHidden();
  await keyboard.press("End");
  await expect(conflict).toBeVisible();

  await tabTo(page, explorer.scratch);
  await keyboard.press("ControlOrMeta+a");
  await keyboard.insertText(vague);
  const fix = explorer.problems.getByRole("button", { name: /^Fix:/ }).first();
  await tabTo(page, fix);
  await keyboard.press("Enter");
  await expect(explorer.problems).toHaveCount(0);
  await expect(explorer.scratch).toBeFocused();
  await keyboard.press("ControlOrMeta+z");
  await expect(explorer.scratch).toHaveText(vague);
  await expect(fix).toBeVisible();
});

test("the editor offers a fix where the problem is", async ({ explorer, page }) => {
  await explorer.open();
  await explorer.openExample("A missing cast");
  await explorer.scratch.locator(".cm-lintRange-error").first().hover();
  await page.locator(".cm-diagnosticAction", { hasText: "v8i16" }).click();
  await expectNodes(explorer.sourceNodes, [
    "uaddsat, operator, v8i16",
    "VR:$a, register, v8i16",
    "VR:$b, register, v8i16",
  ]);
});

import { expect, test } from "./explorer.ts";

test("selecting a node marks the text that wrote it", async ({ explorer }) => {
  await explorer.open();
  await explorer.sourceNodes.filter({ hasText: "shl" }).click();
  await expect(explorer.sourceFile.locator(".mark-node")).toHaveText(["shl"]);
  await explorer.resultNodes.filter({ hasText: "$base" }).click();
  await expect(explorer.sourceFile.locator(".mark-node")).toHaveText(["GPR:$base"]);
  await expect(explorer.sourceFile.locator(".cm-line:has(.mark-node)")).toContainText("SH2ADD");
});

test("an operator is traced through a multiclass's template argument", async ({ explorer }) => {
  await explorer.open("#target=Toy&pattern=XORrr");
  await explorer.sourceNodes.first().click();
  await expect(explorer.sourceFile.locator(".mark-node")).toHaveText(["op"]);
  await expect(explorer.sourceFile.locator(".mark-origin")).toHaveText(["xor"]);
  await expect(explorer.sourceFile.locator(".cm-line:has(.mark-origin)")).toHaveText(
    "defm XOR : Binary<xor>;",
  );
  await expect(explorer.patternFacts).toContainText("defm XOR");
});

test("a node's definition opens in LLVM's library", async ({ explorer }) => {
  await explorer.open();
  await explorer.sourceNodes.first().click();
  await expect(explorer.nodeFacts.getByRole("link", { name: "add", exact: true })).toBeVisible();
  await explorer.nodeFacts.getByRole("button", { name: /^TargetSelectionDAG\.td/ }).click();
  const line = explorer.sourceFile.locator(".cm-line:has(.mark-link)").first();
  await expect(line).toHaveText(/^def add\s+: SDNode/);
  await expect(line).toBeInViewport();
});

test("clicking in the source selects the pattern and the node", async ({ explorer, page }) => {
  await explorer.open();
  await explorer.clickText(explorer.sourceFile, "(negate imm:$imm)", "negate");
  await expect(explorer.patternName).toHaveText("SubImmediate");
  await expect(
    explorer.resultNodes.and(page.getByRole("treeitem", { selected: true })),
  ).toContainText("negate");

  await explorer.clickText(explorer.sourceFile, "(vt (add VR:$a, VR:$b))", "add");
  await expect(explorer.patternName).toHaveText("VectorAdd_v16i8");
  await page.getByRole("combobox", { name: "3 patterns here" }).selectOption("VectorAdd_v4i32");
  await expect(
    page.locator(".scene").getByRole("treeitem", { selected: true }),
  ).toHaveAccessibleName("add, operator, v4i32");
});

test("hovering a variable marks it in both trees and in the source", async ({ explorer, page }) => {
  await explorer.open();
  const inTrees = page.locator(".card[data-named] .card-label");
  await explorer.sourceNodes.filter({ hasText: "$index" }).hover();
  await expect(inTrees).toHaveText(["GPR:$index", "GPR:$index"]);
  await expect(explorer.sourceFile.locator(".mark-name")).toHaveText(["GPR:$index", "GPR:$index"]);

  await page.mouse.move(
    ...(await explorer.pointAt(explorer.sourceFile, "(SH2ADD GPR:$index", "$base")),
  );
  await expect(inTrees).toHaveText(["GPR:$base", "GPR:$base"]);
});

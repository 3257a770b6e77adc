import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expectNoViolationInEitherTheme } from "./axe.ts";
import { expect, expectFittedWithoutOverlap, expectNodes, tabTo, test } from "./explorer.ts";

const at = (item: string): string => `#target=arm_neon&view=neon&item=${item}`;

function partsOf(page: Page) {
  const region = (name: string): Locator => page.getByRole("region", { name, exact: true });
  return {
    search: page.getByRole("searchbox", { name: "Search intrinsics" }),
    options: page.getByRole("listbox", { name: "intrinsics" }).getByRole("option"),
    summary: page.locator(".intrinsic-summary"),
    table: page.getByRole("table", { name: "Signatures" }),
    nodes: page.getByRole("tree", { name: "Operation tree" }).getByRole("treeitem"),
    banner: page.locator(".banner"),
    code: region("Emitted C"),
    region,
  };
}

test("finds an intrinsic, reads a node's type, and sees a modifier change the signature", async ({
  explorer,
  page,
}) => {
  const { search, options, summary, table, nodes, banner } = partsOf(page);
  await explorer.open("#target=arm_neon&view=neon");
  await expect(summary).toBeVisible();
  await search.fill("vmlal_lane_s16");
  await expect(options).toHaveCount(1);
  await options.click();
  await expectNodes(nodes, [
    "return, result, int32x4_t",
    "+, operator, int32x4_t",
    "$p0, variable, int32x4_t",
    "vmull_s16, call, int32x4_t",
    "$p1, variable, int16x4_t",
    "splat_lane_s16, call, int16x4_t",
    "$p2, variable, int16x4_t",
    "$p3, variable, int32_t",
  ]);
  await expectFittedWithoutOverlap(page);
  await expect(table).toContainText("> elements twice as wide");
  await expect(explorer.sourceFile.locator(".mark-link")).toHaveText("VMLAL_LANE");

  // No reload can answer, so what follows comes from the running worker.
  const release = await explorer.holdLoads();
  await explorer.replaceText('"vmlal_lane", "(>Q)(>Q)', '"vmlal_lane", "(>QU)(>QU)');
  await expect(summary).toContainText("uint32x4_t vmlal_lane_s16(uint32x4_t, int16x4_t,");
  await expect(banner).toHaveText("+ needs operands of one type, given uint32x4_t and int32x4_t");
  await expect(explorer.problems).toContainText(["neon-type-mismatch"]);
  await expect(table.getByRole("row").filter({ hasText: "error" })).toHaveCount(2);

  release();
  await explorer.settled();
  await expect(explorer.problems).toContainText(["for $p0, (>QU) turns the base type"]);
  await expect(summary).toContainText("returns 4 unsigned 32-bit integers");
});

test("a half-typed definition keeps its last state, and a new name is followed", async ({
  explorer,
  page,
}) => {
  const { summary, banner } = partsOf(page);
  await explorer.open(at("vhadd_s8"));
  await expect(explorer.sourceFile.locator(".mark-link")).toHaveText("VHADD");
  await explorer.replaceText('SInst<"vhadd"', 'SIns<"vhadd"');
  await expect(banner).toContainText("SIns");
  await expect(summary).toContainText("vhadd_s8(");
  await explorer.replaceText('SIns<"vhadd"', 'SInst<"vmean"');
  await expect(summary).toContainText("vmean_s8(");
  await expect(page).toHaveURL(/item=vmean_s8/);
});

test("the tree, the C, the text and the callers lead to one another", async ({
  explorer,
  page,
}) => {
  const { summary, nodes, code, region } = partsOf(page);
  await explorer.open(at("vaddl_s8"));
  await expect(nodes).toHaveCount(6);
  await tabTo(page, nodes.first());
  await page.keyboard.press("ArrowDown");
  await expect(nodes.nth(1)).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(code.locator(".marked")).toHaveText(["vmovl_s8(", "__p0", ")"]);
  await expect(explorer.sourceFile.locator(".mark-link")).toHaveText('(call "vmovl", $p0)');

  await page.getByRole("combobox", { name: "C for" }).selectOption("big-endian");
  await code.locator("[data-node]", { hasText: "__rev1" }).click();
  await expect(explorer.selectedNode).toHaveAccessibleName("$p1, variable, int8x8_t");

  await region("Calls").getByRole("link", { name: "vmovl_s8" }).click();
  await expect(summary).toContainText("vmovl_s8(");
  await expect(region("Called by")).toContainText("vaddl_s8");
  await expect(explorer.sourceFile.locator(".mark-link")).toHaveText("VMOVL");
  await explorer.clickText(explorer.sourceFile, "def VMOVN ", "vmovn");
  await expect(summary).toContainText("vmovn_s16(");
});

test("a narrowing that keeps its sign says so", async ({ explorer, page }) => {
  const { search, options, summary, table } = partsOf(page);
  const write = (name: string): Promise<void> => {
    const file = new URL(`../tests/core/cases/shown/${name}.td`, import.meta.url);
    return explorer.writeScratch(readFileSync(file, "utf8").replace(/^include.*/m, ""));
  };
  await explorer.open(at("vadd_s8"));
  await expect(explorer.sourceFile.locator(".mark-link")).toHaveText("VADD");
  await write("neon-result-keeps-sign");
  await search.fill("vclampu");
  await expect(options).toHaveCount(2);
  await options.first().click();
  await expect(summary).toContainText("returns 8 signed 8-bit integers");
  await expect(table).toContainText("keeps the base type’s sign");

  await write("neon-result-keeps-sign.fixed");
  await expect(summary).toContainText("returns 8 unsigned 8-bit integers");
  await expect(table).not.toContainText("keeps");
});

test("a target offers NEON, shuffles are drawn, and axe finds nothing", async ({
  explorer,
  page,
}) => {
  const { summary, region } = partsOf(page);
  await explorer.open("#target=Toy&view=neon");
  await page.getByRole("link", { name: "arm_neon.td" }).click();
  await expect(summary).toContainText("vmlal_lane_s16");

  await page.goto(`./${at("vzip2_s16&part=source.0")}`);
  await expect(region("Lanes").getByRole("img")).toHaveAccessibleName(/: a2 b2 a3 b3$/);
  await expect(region("Node")).toContainText("shuffle");
  await expectNoViolationInEitherTheme(page);
});

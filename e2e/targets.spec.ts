import { expect, expectFittedWithoutOverlap, expectNodes, test } from "./explorer.ts";

test("RISCV: find a pattern, switch mode, read VTLists, write a pattern", async ({
  explorer,
  page,
  context,
}) => {
  await explorer.open();
  await explorer.pickTarget("RISCV");

  await test.step("find ANDN's pattern", async () => {
    await explorer.search.fill("ANDN (not GPR:$rs2)");
    await explorer.row("(and GPR:$rs1, (not GPR:$rs2))").click();
    const types = "i32 in DefaultMode, i64 in RV64";
    await expectNodes(explorer.sourceNodes, [
      `and, operator, ${types}`,
      `GPR:$rs1, register, ${types}`,
      `xor, operator, ${types}`,
      `GPR:$rs2, register, ${types}`,
      `-1, immediate, ${types}`,
    ]);
    await expect(explorer.resultNodes.first()).toHaveAccessibleName(`ANDN, instruction, ${types}`);
    await expect(explorer.patternFacts).toContainText("HasStdExtZbbOrZbkb");
    await expect(explorer.patternFacts).toContainText(/Complexity\s*11/);
    await expect(explorer.sourceFile.locator(".mark-statement")).toContainText(
      "(ANDN GPR:$rs1, GPR:$rs2)",
    );
  });

  await test.step("switch mode", async () => {
    await explorer.mode.selectOption("RV64");
    await expect(explorer.sourceNodes.first().locator(".chip")).toHaveText(["i64"]);
    await explorer.mode.selectOption("DefaultMode");
    await expect(explorer.sourceNodes.first().locator(".chip")).toHaveText(["i32"]);
    await explorer.mode.selectOption("RV64");
  });

  await test.step("copy VTLists", async () => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.getByRole("link", { name: "Tables" }).click();
    await expect(page.getByRole("region", { name: "VTLists" })).toContainText("nxv1i8");
    await page.getByRole("button", { name: "Copy" }).click();
    await expect(page.getByText("Copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /VTLists\[\] = \{.*MVT::Other,\n\};/s,
    );
    await page.getByRole("link", { name: "Patterns" }).click();
  });

  await test.step("write a pattern", async () => {
    await explorer.writeScratch("def Twice : Pat<(XLenVT (mul GPR:$x, 2)), (ADD GPR:$x, GPR:$x)>;");
    await expect(explorer.patternName).toHaveText("Twice", { timeout: 120_000 });
    await expectNodes(explorer.sourceNodes, [
      "mul, operator, i64",
      "GPR:$x, register, i64",
      "2, immediate, i64",
    ]);
    await expect(explorer.problems.locator(".icon-error")).toHaveCount(0);
  });

  await test.step("reach the end of the list, which holds only what is in sight", async () => {
    await explorer.search.fill("");
    await expect(explorer.row("(mul GPR:$x, 2)")).toBeInViewport();
    expect(
      Number(await explorer.row("(mul GPR:$x, 2)").getAttribute("aria-setsize")),
    ).toBeGreaterThan(10_000);
    expect(await explorer.list.getByRole("treeitem").count()).toBeLessThan(100);
  });

  await test.step("open the example", async () => {
    await explorer.openExample("RISCV SH1ADD");
    await expect(explorer.resultNodes.first()).toContainText("SH1ADD");
  });
});

for (const { target, root, type, crowded } of [
  { target: "X86", root: "VFMADD213PSZmbk", type: "v16f32", crowded: "VPTERNLOGDZrmbik" },
  { target: "AMDGPU", root: "REG_SEQUENCE", type: "i64", crowded: "V_DOT8_I32_I4 add" },
]) {
  test(`${target} loads from its example, and its large trees are tidy`, async ({
    explorer,
    page,
  }) => {
    await explorer.open();
    await explorer.openExample(target);
    await explorer.loaded(target);
    await expect(explorer.resultNodes.first()).toHaveAccessibleName(
      `${root}, instruction, ${type}`,
    );
    await expect(explorer.problems.locator(".icon-error")).toHaveCount(0);
    await expectFittedWithoutOverlap(page);

    await explorer.search.fill(crowded);
    await explorer.search.press("Enter");
    await expect(explorer.resultNodes.first()).toContainText(crowded.replace(/ .*/, ""));
    await expectFittedWithoutOverlap(page);
  });
}

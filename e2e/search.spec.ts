import type { Locator, Page } from "@playwright/test";
import { expectNoViolationInEitherTheme } from "./axe.ts";
import { expect, test } from "./explorer.ts";

const count = (page: Page): Locator => page.locator(".list-count");
const rivalsIn = (page: Page): Locator => page.getByRole("region", { name: "Rivals" });
const paletteIn = (page: Page): Locator => page.getByRole("dialog", { name: "Go to a name" });

async function typeInPalette(page: Page, text: string): Promise<void> {
  await page.keyboard.press("ControlOrMeta+k");
  await expect(paletteIn(page).getByRole("combobox")).toBeFocused();
  await page.keyboard.type(text);
}

async function goTo(page: Page, text: string): Promise<void> {
  await typeInPalette(page, text);
  await page.keyboard.press("Enter");
  await expect(paletteIn(page)).toBeHidden();
}

test("RISCV: search by shape, by filter and by pasted text", async ({ explorer, page }) => {
  await explorer.open("#target=RISCV");
  await explorer.search.fill("(add ? (shl ? 1)) pred:HasStdExtZba inst:SH1ADD");
  await explorer.row("(add_like_non_imm12 (shl GPR:$rs1").click();
  await expect(explorer.resultNodes.first()).toContainText("SH1ADD");
  await expect(rivalsIn(page).locator("[aria-current=true]")).toContainText("SH1ADD");

  await explorer.search.fill(
    "def : Pat<(XLenVT (xor GPR:$rs1, (not GPR:$rs2))), (XNOR GPR:$rs1, GPR:$rs2)>;",
  );
  await expect(count(page)).toHaveText(/^1 of/);
  await explorer.row("XNOR").click();
  await expect(explorer.resultNodes.first()).toContainText("XNOR");

  const name = await explorer.patternName.innerText();
  await explorer.search.fill("inst:SH1ADD");
  await explorer.search.press("Enter");
  await expect(explorer.patternName).not.toHaveText(name);
  await goTo(page, name);
  await expect(explorer.patternName).toHaveText(name);
  await expect(explorer.row("XNOR")).toBeVisible();
});

test("a mistake is marked in the field, and mended with a click", async ({ explorer, page }) => {
  await explorer.open("#target=Toy");
  await explorer.search.fill("(add (shll ? ?) ?) pred:HasShiftAdd");
  await expect(page.locator(".marked-copy mark")).toHaveText("shll");
  await expect(explorer.search).toHaveAccessibleDescription(/no operator or operand is named shll/);
  await page.getByRole("button", { name: "Did you mean shl?" }).click();
  await expect(explorer.search).toHaveValue("(add (shl ? ?) ?) pred:HasShiftAdd");
  await expect(explorer.search).toBeFocused();
  await expect(page.locator(".search-message")).toBeHidden();
  await expect(count(page)).toHaveText(/^1 of/);
});

test("a half-typed search keeps its list", async ({ explorer, page }) => {
  await explorer.open("#target=Toy");
  for (const [text, note] of [
    ["(add (sh", "sh is unfinished"],
    ["(add (shl ?", "( is not closed"],
    ["(add (shl ? ?) ?) typ", "nothing has typ"],
  ] as const) {
    await explorer.search.fill(text);
    await expect(page.locator(".search-message")).toContainText(note);
    await expect(explorer.row("SH2ADD")).toBeVisible();
    await expect(explorer.search).toHaveAttribute("aria-invalid", "false");
  }
});

test("rivals are in the selector's order, and say why", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&pattern=ScaledAdd");
  const rivals = rivalsIn(page);
  const lines = rivals.getByRole("link").filter({ hasText: "→" });
  await expect(rivals).toContainText("1 of 7 for add, in DefaultMode");
  await expect(rivals).toContainText(/\+6 2 nodes\s*\+5 1 constant/);
  await expect(lines).toHaveText([
    /SH2ADD.*HasShiftAdd$/,
    /SH2ADD.*After: it is a variant/,
    /ADDri.*After: its complexity is lower/,
    /ADDrr/,
    /v16i8.*After: it is a vector/,
  ]);
  await rivals.getByRole("button", { name: "Later rivals" }).click();
  await expect(lines.last()).toContainText("v4i32");
  await lines.first().click();
  await expect(explorer.patternName).toHaveText("ADDri");
  await expect(rivals).toContainText("3 of 7");
  await rivals.getByRole("checkbox").check();
  await expect(rivals).toContainText("3 of 4");
});

test("the palette goes to names, files, views and targets", async ({ explorer, page }) => {
  await explorer.open();
  await goTo(page, "multiplyadd");
  await expect(explorer.patternName).toHaveText("MultiplyAdd");

  await typeInPalette(page, "ADDri");
  const options = paletteIn(page).getByRole("option");
  await expect(options.nth(1)).toHaveText(/^ADDri.*pattern$/);
  await expect(options.first()).toHaveAttribute("data-focused");
  await page.keyboard.press("ArrowDown");
  await expect(options.nth(1)).toHaveAttribute("data-focused");
  await page.keyboard.press("Enter");
  await expect(explorer.patternName).toHaveText("ADDri");

  await goTo(page, "Binary");
  await expect(explorer.sourceFile.locator(".mark-link")).toHaveText("Binary");
  await goTo(page, "TargetSelectionDAG.td");
  await expect(explorer.file).toHaveValue(/TargetSelectionDAG\.td$/);
  await goTo(page, "v4f32");
  await expect(page).toHaveURL(/view=types.*item=v4f32/);
  await goTo(page, "ToyInst");
  await expect(page).toHaveURL(/view=records.*item=class\+ToyInst/);
  await goTo(page, "patterns");
  await expect(explorer.patternName).toHaveText("ADDri");

  await page.getByRole("button", { name: "Go to a name" }).click();
  await paletteIn(page).getByRole("combobox").fill("bpf");
  await expect(options.first()).toHaveText("BPFtarget");
  await options.first().click();
  await explorer.loaded("BPF");
});

test("the names in the details lead to their views", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&pattern=SubImmediate&node=source.1");
  for (const [facts, name, address] of [
    [explorer.nodeFacts, "i64", /view=types.*item=i64/],
    [explorer.nodeFacts, "simm12", /view=records.*item=simm12/],
    [explorer.nodeFacts, "imm", /view=records.*item=imm/],
    [explorer.patternFacts, "ADDri", /view=instructions.*item=ADDri/],
  ] as const) {
    await facts.getByRole("link", { name, exact: true }).first().click();
    await expect(page).toHaveURL(address);
    await expect(facts).toBeHidden();
    await page.goBack();
  }
});

test("axe finds nothing in a mistake, the help, rivals or the palette", async ({
  explorer,
  page,
}) => {
  await explorer.open("#target=Toy&pattern=ScaledAdd&node=source&search=type:i33");
  await page.getByRole("button", { name: "Search syntax" }).click();
  await expect(page.getByText("Emits the instruction")).toBeVisible();
  await expect(page.locator(".search-message")).toBeVisible();
  await expect(rivalsIn(page)).toContainText("After");
  await expectNoViolationInEitherTheme(page);

  await page.keyboard.press("Escape");
  await typeInPalette(page, "add");
  await expect(paletteIn(page).getByRole("option").first()).toHaveText(/^addSDNode/);
  await expectNoViolationInEitherTheme(page);
  await page.keyboard.press("Escape");
  await expect(paletteIn(page)).toBeHidden();
});

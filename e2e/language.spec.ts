import type { Locator, Page } from "@playwright/test";
import { expectNoViolationInEitherTheme } from "./axe.ts";
import { type Explorer, expect, test } from "./explorer.ts";

const cardOf = (page: Page): Locator => page.getByRole("status", { name: "About this word" });
const optionsOf = (page: Page): Locator =>
  page.getByRole("listbox", { name: "Completions" }).locator(".cm-completionLabel");

async function hover(explorer: Explorer, editor: Locator, line: string, word: string) {
  await explorer.page.keyboard.press("Escape");
  const [x, y] = await explorer.pointAt(editor, line, word);
  await explorer.page.mouse.move(x + 1, y);
  await explorer.page.mouse.move(x, y);
}

const forms = `multiclass Forms<int width> {
  def _rr { int bytes = !div(width, 8); }
  def _pat : Pat<(mul GPR:$x, width), (!cast<Instruction>(NAME#"rr") GPR:$x, GPR:$x)>;
}
defm ADD : Forms<32>;
defm XOR : Forms<64>;`;

async function writeForms(explorer: Explorer): Promise<void> {
  await explorer.open();
  await explorer.writeScratch(forms);
  await expect(explorer.patternName).toHaveText("XOR_pat");
}

test("a pasted name leads to its def in the multiclass, and back", async ({ explorer, page }) => {
  await writeForms(explorer);
  await explorer.clickText(explorer.scratch, "!cast", "NAME");
  await page.keyboard.press("F12");
  await expect(explorer.sourceFile.locator(".cm-line:has(.mark-link)")).toContainText(
    "def rr : ToyInst",
  );
  await expect(explorer.sourceFile).toBeFocused();

  await page.keyboard.press("Shift+F12");
  await expect(explorer.scratch.locator(".mark-link")).toHaveText(["NAME"]);
  await expect(explorer.scratch).toBeFocused();

  await page.keyboard.down("ControlOrMeta");
  await explorer.clickText(explorer.scratch, "!cast", "Pat");
  await page.keyboard.up("ControlOrMeta");
  await expect(explorer.sourceFile.locator(".cm-line:has(.mark-link)")).toContainText("class Pat<");
});

test("a hover has the selected instance's value, and a node's type", async ({ explorer, page }) => {
  await writeForms(explorer);
  await hover(explorer, explorer.scratch, "!cast", "width");
  await expect(cardOf(page)).toContainText(/template argument int width = 64.*XOR_pat/);
  await hover(explorer, explorer.scratch, "bytes", "div");
  await expect(cardOf(page)).toContainText(/!div = 4.*ADD_rr/);

  await hover(explorer, explorer.scratch, "!cast", "mul");
  await expect(cardOf(page)).toContainText("def mul : SDNode");
  await expect(cardOf(page).locator(".type-row")).toHaveText(["i32DefaultMode", "i64Toy64"]);
  await expectNoViolationInEitherTheme(page, ".cm-editor");
});

test("positions are mapped while an edit has yet to settle", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&pattern=ADDri");
  await expect(explorer.patternName).toHaveText("ADDri");
  const release = await explorer.holdLoads();
  await explorer.replaceText("multiclass Binary", "defvar mine = simm12;\n\nmulticlass Binary");
  await expect(explorer.provisional).toBeVisible();

  await explorer.selectText("op GPR:$rs1, simm12");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("F12");
  await expect(explorer.sourceFile.locator(".cm-line:has(.mark-link)")).toContainText(
    "multiclass Binary",
  );
  await expect(explorer.sourceFile.locator(".mark-link")).toHaveText(["op"]);

  await explorer.clickText(explorer.sourceFile, "defvar mine", "simm12");
  await page.keyboard.press("ControlOrMeta+i");
  await expect(cardOf(page)).toContainText("def simm12 : Operand");
  await page.keyboard.press("End");
  await page.keyboard.insertText(" defvar yours = mi");
  await page.keyboard.type("n");
  await expect(optionsOf(page).first()).toHaveText("mine");
  release();
});

test("completion knows its context, and leaves Enter alone", async ({ explorer, page }) => {
  const lines = explorer.scratch.locator(".cm-line");
  async function accept(typed: string, label: string): Promise<void> {
    await page.keyboard.insertText(typed.slice(0, -1));
    await page.keyboard.type(typed.slice(-1));
    await expect(optionsOf(page).first()).toHaveText(label);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect(optionsOf(page)).toHaveCount(0);
  }
  await explorer.open();
  await explorer.writeScratch("def Mine : Toy");
  await page.keyboard.type("I");
  await expect(optionsOf(page).first()).toHaveText("ToyInst");
  await expectNoViolationInEitherTheme(page, ".cm-editor");
  await page.keyboard.press("Enter");
  await expect(lines).toHaveText(["def Mine : ToyI", ""]);

  await page.keyboard.press("ControlOrMeta+a");
  await accept("def Mine : ToyI", "ToyInst");
  await accept("<(outs GP", "GPR");
  await accept(":$d), (ins)> { let mayS", "mayStore");
  await accept(" = !no", "!not");
  await accept("(LOAD.mayL", "mayLoad");
  await expect(lines).toHaveText([
    "def Mine : ToyInst<(outs GPR:$d), (ins)> { let mayStore = !not(LOAD.mayLoad",
  ]);
});

test("code in an inline message is shown as code", async ({ explorer }) => {
  await explorer.open();
  await explorer.writeScratch("def Mine : NoSuchClass;");
  const message = explorer.scratch.locator(".inline-message");
  await expect(message.locator("code").first()).toHaveAttribute("data-text", "NoSuchClass");
  await expect(message.locator('[data-text*="`"]')).toHaveCount(0);
});

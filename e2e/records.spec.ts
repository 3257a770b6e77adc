import type { Page } from "@playwright/test";
import { expectNoViolationInEitherTheme } from "./axe.ts";
import { type Explorer, expect, tabTo, test } from "./explorer.ts";

function recordsOf(page: Page) {
  const record = page.getByRole("region", { name: "Record", exact: true });
  const history = page.getByRole("region", { name: "History" });
  return {
    record,
    history,
    name: record.getByRole("heading", { level: 2 }),
    changes: history.getByRole("listitem"),
    field: (name: string) => record.getByRole("button", { name, exact: true }),
    link: (name: string) => record.getByRole("link", { name, exact: true }),
  };
}

async function openRecord(explorer: Explorer, target: string, item: string): Promise<void> {
  await explorer.open(`#target=${target}&view=records&item=${item}`);
  await expect(recordsOf(explorer.page).name).toHaveText(item.replace("class+", ""));
}

test("where did this field get its value?", async ({ explorer, page }) => {
  const { name, field, changes, history } = recordsOf(page);
  await explorer.open("#target=RISCV&view=records");
  await page.getByRole("searchbox", { name: "Search records" }).fill("addi");
  await page.getByRole("option", { name: /^ADDI / }).click();
  await expect(name).toHaveText("ADDI");

  await field("isReMaterializable").click();
  await expect(changes).toContainText([
    /Set around def ADDI.*isReMaterializable = 1/,
    /Declared in class Instruction.*overridden/,
  ]);
  await expect(explorer.sourceFile.locator(".mark-link")).toContainText(["isReMaterializable"]);

  await field("AsmString").click();
  await expect(history.getByRole("heading")).toHaveText("AsmString");
  await expect(changes.first()).toContainText('= "addi"');
  await changes
    .first()
    .getByRole("definition")
    .filter({ hasText: '= "addi"' })
    .getByRole("button")
    .click();
  await expect(explorer.sourceFile.locator(".mark-link")).toHaveText(['"addi"']);

  await field("Inst").click();
  await expect(history).toContainText("{ imm12{11-0}, rs1{4-0}, 0b000, rd{4-0}, 0b0010011 }");
  await expect(changes.filter({ hasText: "Inst{6-0}" })).toContainText("OPC_OP_IMM");
  await expectNoViolationInEitherTheme(page);
});

test("a record leads to what made it, its classes, its users and its own view", async ({
  explorer,
  page,
}) => {
  const { record, name, link } = recordsOf(page);
  await openRecord(explorer, "Toy", "ADDri");
  await expect(record).toContainText("defm ADD : Binary");

  await explorer.showTab("Classes");
  await expect(record.locator(".class-node text")).toHaveText([
    "ADDri",
    "ToyInst",
    "Instruction",
    "InstructionEncoding",
  ]);
  await expectNoViolationInEitherTheme(page);
  await record.locator(".class-node", { hasText: "ToyInst" }).getByRole("link").click();
  await expect(name).toHaveText("ToyInst");

  await explorer.showTab("Used by");
  await expect(record.getByRole("region", { name: "Defs" })).toContainText("SH2ADD");
  await expectNoViolationInEitherTheme(page);
  await page.goBack();
  await expect(name).toHaveText("ADDri");
  await expect(record.getByRole("region", { name: "Referred to by" })).toContainText(
    /SubImmediate.*ResultInstrs/,
  );
  await link("instruction").click();
  await expect(page).toHaveURL(/view=instructions.*item=ADDri/);
});

test("a fragment shows its alternatives, and a node its profile", async ({ explorer, page }) => {
  const { record, name, link } = recordsOf(page);
  await openRecord(explorer, "Toy", "add_like");
  await expect(record.locator(".alternatives li")).toHaveText([/^\(add /, /^\(ptradd /]);
  await link("add").first().click();
  await expect(name).toHaveText("add");
  await expect(record).toContainText("1 result and 2 operands");
  await expect(record).toContainText("the result must be an integer");
});

test("the keyboard walks the fields, and a history follows an edit", async ({ explorer, page }) => {
  const { record, field, history, changes } = recordsOf(page);
  await openRecord(explorer, "Toy", "LOAD");
  await record.getByRole("searchbox", { name: "Filter fields" }).fill("may");
  await tabTo(page, field("mayLoad"));
  await page.keyboard.press("Enter");
  await expect(changes.first()).toContainText("mayLoad = true");
  await page.keyboard.press("ArrowDown");
  await expect(field("mayStore")).toBeFocused();
  await expect(history.getByRole("heading")).toHaveText("mayStore");
  await page.keyboard.press("ArrowUp");
  await expect(explorer.sourceFile.locator(".mark-link")).toContainText(["mayLoad"]);

  await explorer.replaceText("mayLoad = true", "mayLoad = false");
  await expect(changes.first()).toContainText("mayLoad = false");
});

test("a name that nothing has says so", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&view=records&item=class+GPR&part=Size");
  await expect(recordsOf(page).record).toHaveText("No class is named GPR.");
});

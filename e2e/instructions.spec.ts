import { expectNoViolationInEitherTheme } from "./axe.ts";
import { expect, test } from "./explorer.ts";

test("what selects to this instruction?", async ({ explorer, page }) => {
  await explorer.open("#target=LoongArch&view=instructions");
  const list = page.getByRole("listbox", { name: "instructions" });
  await expect(list.getByRole("option", { selected: true })).toBeVisible();
  await page.keyboard.press("/");
  await page.keyboard.type("alsl_");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "ALSL_W", exact: true })).toBeVisible();
  await page.keyboard.press("End");
  await expect(page.getByRole("heading", { name: "ALSL_D" })).toBeVisible();
  await expect(explorer.sourceFile.getByText("ALSL_D").first()).toBeInViewport();

  const result = page.getByRole("row", { name: /\$rd/ });
  await expect(result).toContainText(/DefaultMode:i32LA64:i64/);
  await expect(page.getByRole("listitem").filter({ hasText: "mayLoad" })).toContainText("stated");
  const selectors = page.getByRole("region", { name: "Selected by" });
  const shiftAndAdd = selectors.getByRole("listitem").filter({ hasText: /\(add .*\(shl / });
  await expect(shiftAndAdd.first()).toContainText("→ (ALSL_D");
  await expect(page.getByRole("region", { name: "Inside the results of" })).toContainText("ALSL_D");

  await explorer.mode.selectOption("LA64");
  await expect(result.getByRole("img")).toHaveText(["i64"]);
  await expect(selectors).toHaveAttribute("aria-busy", "false");
  await shiftAndAdd.first().getByRole("link").click();
  await expect(explorer.resultNodes.first()).toContainText("ALSL_D");
  await page.goBack();
  await result.getByRole("link", { name: "i64" }).click();
  await expect(page.getByRole("region", { name: "Value type" })).toContainText("Only in LA64");
});

test("a pattern that removes guessed side effects is plain to see", async ({ explorer, page }) => {
  const timer = `def toy_arm : SDNode<"ToyISD::ARM", SDTIntUnaryOp, []>;
def ARM_TIMER : ToyInst<(outs GPR:$d), (ins GPR:$a)>;
`;
  await explorer.open("#target=Toy&view=instructions&item=ARM_TIMER");
  await expect(page.getByText("No instruction is named ARM_TIMER.")).toBeVisible();
  const flag = page.getByRole("listitem").filter({ hasText: "hasSideEffects" });
  await explorer.writeScratch(timer);
  await expect(flag).toContainText(/= true.*guessed/);

  await explorer.writeScratch(`${timer}def Arm : Pat<(toy_arm GPR:$a), (ARM_TIMER $a)>;`);
  await expect(flag).toContainText(/= false.*inferred.*toy_arm lacks SDNPSideEffect/);
  await expect(flag).toContainText("Without a pattern it would be guessed true");
  const inference = page.getByRole("region", { name: "Pattern that decides the flags" });
  await expect(inference.getByRole("link")).toHaveText(["Arm", "toy_arm"]);
  await expectNoViolationInEitherTheme(page);

  await inference.getByRole("button", { name: "[]" }).click();
  await expect(explorer.scratch.locator(".mark-link")).toHaveText(["[]"]);
  await expect(page.getByRole("link", { name: "record", exact: true })).toHaveAttribute(
    "href",
    /view=records.*item=ARM_TIMER/,
  );
});

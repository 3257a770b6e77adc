import { expect, test } from "./explorer.ts";

const twice = "def Twice : Pat<(mul GPR:$x, 2), (ADDrr GPR:$x, GPR:$x)>;";

test("the broken example shows its error in place, and can be mended", async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await explorer.openExample("A broken pattern");
  await expect(explorer.problems).toHaveCount(1);
  await expect(explorer.scratch.locator(".cm-line:has(.cm-lintRange-error)").first()).toContainText(
    "(i16 32)",
  );
  await expect(explorer.resultNodes.last()).toHaveAccessibleName("32, immediate, no type");

  await page.mouse.dblclick(...(await explorer.pointAt(explorer.scratch, "(i16 32)", "i16")));
  await page.keyboard.type("i8");
  await expect(explorer.resultNodes.last()).toHaveAccessibleName("32, immediate, i8");
  await expect(explorer.problems).toHaveCount(0);
  await expect(explorer.scratch.locator(".cm-lintRange")).toHaveCount(0);
});

test("endless recursion reaches its limit before the worker's stack runs out", async ({
  explorer,
}) => {
  await explorer.open();
  await explorer.writeScratch(`
    class Plain<int n> { int x = Plain<!add(n, 1)>.x; }
    def A : Plain<0>;
    class Late<int n> { int next = !add(n, 1); int x = Late<next>.x; }
    def B : Late<0>;
    class Mapped<int n> { list<int> x = !foreach(i, [n], !head(Mapped<!add(i, 1)>.x)); }
    def C : Mapped<0>;`);
  await expect(explorer.problems.filter({ hasText: "limit-reached" })).toHaveCount(3);
});

test("a problem leads to its text", async ({ explorer }) => {
  await explorer.open();
  await explorer.writeScratch("// é 😀\n/* é 😀 */ def Mine : NoSuchClass;");
  await expect(explorer.scratch.locator(".cm-lintRange-error")).toHaveText(["NoSuchClass"]);
  await explorer.showTab("Target files");
  await explorer.problems.getByRole("button", { name: /NoSuchClass/ }).click();
  await expect(explorer.scratch.locator(".mark-link")).toHaveText(["NoSuchClass"]);
});

test("a pattern is typed key by key, and its trees outlast a half-made edit", async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await explorer.showTab("Scratch");
  await explorer.scratch.pressSequentially(twice, { delay: 30 });
  await expect(explorer.patternName).toHaveText("Twice");
  await expect(explorer.problems).toHaveCount(0);
  await expect(explorer.scratch).toHaveText(twice);

  await page.keyboard.press("Home");
  await page.keyboard.type("// ");
  await expect(page.getByText("no longer defined")).toBeVisible();
  await expect(explorer.sourceNodes.first()).toContainText("mul");
});

test("a half-typed pattern stays selected though another is above it", async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await explorer.writeScratch(`${twice}\ndef : Pat<(sub GPR:$x, 0), (ORrr GPR:$x, GPR:$x)>;`);
  await expect(explorer.resultNodes.first()).toContainText("ORrr");
  for (const key of ["Backspace", "Backspace", "Backspace"]) await page.keyboard.press(key);
  await expect(page.getByText("no longer defined")).toBeVisible();
  await expect(explorer.resultNodes.first()).toContainText("ORrr");
  await page.keyboard.type(")>;");
  await expect(page.getByText("no longer defined")).toBeHidden();
  await expect(explorer.resultNodes.first()).toContainText("ORrr");
});

test("a large type set is folded, and opens on a click", async ({ explorer }) => {
  await explorer.open();
  await explorer.writeScratch(
    `def Any128 : RegisterClass<"Toy", [v16i8, v8i16, v4i32, v2i64, v32i8], 256, (add V0)>;
def NEG : ToyInst<(outs Any128:$d), (ins Any128:$s)>;
def Vague : Pat<(abs Any128:$s), (NEG Any128:$s)>;`,
  );
  await expect(explorer.patternName).toHaveText("Vague");
  const chips = explorer.sourceNodes.first().locator(".chip");
  await expect(chips).toHaveText(["5 integer vectors"]);
  await chips.click();
  await expect(chips).toHaveCount(5);
});

test("the text survives a change of target, an example and a reload", async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await explorer.writeScratch(twice);
  await explorer.openExample("A broken pattern");
  await expect(explorer.scratch).toContainText("BrokenAdd");
  await explorer.pickTarget("BPF");
  await page.reload();
  await explorer.loaded("BPF");
  await explorer.showTab("Scratch");
  await expect(explorer.scratch).toHaveText(twice);
});

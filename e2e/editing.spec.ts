import { readFileSync } from "node:fs";
import { Explorer, expect, screenOf, test } from "./explorer.ts";

const toyText = readFileSync(new URL("../web/toy/Toy.td", import.meta.url), "utf8");

test("an edit is drawn at once as provisional, and then settles", async ({ explorer }) => {
  await explorer.open("#target=Toy&pattern=MultiplyAdd");
  const release = await explorer.holdLoads();
  await explorer.replaceText("fmul FPR", "fdiv FPR");
  await expect(explorer.sourceNodes.nth(1)).toHaveAccessibleName("fdiv, operator, f32");
  await expect(explorer.provisional).toBeVisible();
  await expect(explorer.why).toContainText("Waiting");
  await expect(explorer.stepper).toContainText("Waiting");
  await expect(explorer.row("FMADD")).toContainText("fmul");

  await test.step("its errors come first too, and a broken statement keeps the last trees", async () => {
    await explorer.replaceText("FMADD FPR:$a", "FMAD FPR:$a");
    await expect(explorer.problems).toContainText(["FMAD"]);
    await expect(explorer.sourceFile.locator(".cm-lintRange-error")).toHaveText(["FMAD"]);
    await expect(explorer.sourceNodes.nth(1)).toContainText("fdiv");
    await explorer.replaceText("FMAD FPR:$a", "FMADD FPR:$a");
    await expect(explorer.problems).toHaveCount(0);
  });

  release();
  await explorer.settled();
  await expect(explorer.provisional).toBeHidden();
  await expect(explorer.row("FMADD")).toContainText("fdiv");
  await expect(explorer.stepper).not.toContainText("Waiting");
});

test("the selection outlasts an edit that renames the pattern", async ({ explorer }) => {
  await explorer.open();
  await explorer.replaceText("def VectorAdd_#vt :", "def :");
  await explorer.settled();
  await explorer.row("(v8i16 (add").click();
  await explorer.sourceNodes.filter({ hasText: "$b" }).click();
  const name = await explorer.patternName.innerText();

  const release = await explorer.holdLoads();
  await explorer.replaceText("vt (add VR:$a, VR:$b", "vt (sub VR:$a, VR:$b");
  await expect(explorer.sourceNodes.first()).toHaveAccessibleName("sub, operator, v8i16");
  await expect(explorer.patternName).toHaveText(name);
  await explorer.replaceText("// VR holds", "def : Predicate<[{}]>;\n// VR holds");
  await expect(explorer.provisional).toBeVisible();
  const scrolled = (): Promise<number> =>
    explorer.sourceFile.locator("..").evaluate((scroller) => scroller.scrollTop);
  const scrollTop = await scrolled();
  release();
  await explorer.settled();

  await expect(explorer.patternName).not.toHaveText(name);
  await expect(explorer.selectedNode).toHaveAccessibleName("VR:$b, register, v8i16");
  await expect(explorer.sourceFile.locator(".mark-node")).toHaveText(["VR:$b"]);
  expect(await scrolled()).toBe(scrollTop);
});

test("an edit to a register class retypes the selected form and node", async ({
  explorer,
  page,
}) => {
  await explorer.open("#target=Toy&pattern=MultiplyAdd&form=2");
  await explorer.sourceNodes.filter({ hasText: "$c" }).click();
  await explorer.selectText('"Toy", [f32');
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("64");
  await expect(explorer.selectedNode).toHaveAccessibleName("FPR:$c, register, f64");
  await explorer.settled();
  await expect(page.getByText(/^Form 2 of/)).toBeVisible();
  // The caret has stayed where it was.
  await page.keyboard.type(" ");
  await expect(explorer.sourceFile).toContainText('"Toy", [f64 ]');
});

test("marks and problems keep to their text while lines are typed above", async ({
  explorer,
  page,
}) => {
  await explorer.open("#target=Toy&pattern=LoadWord");
  await explorer.replaceText("STORE GPR:$rs, GPR", "STOR GPR:$rs, GPR");
  await explorer.settled();
  await expect(explorer.problems).toContainText(["Toy.td:109"]);
  await explorer.holdLoads();
  await explorer.replaceText("def LoadWord", "// One.\n// Two.\ndef LoadWord");
  await expect(explorer.problems).toContainText(["Toy.td:111"]);
  await expect(explorer.sourceFile.locator(".cm-lintRange-error")).toHaveText(["STOR"]);
  await explorer.row("SEXTW").click();
  await explorer.row("(LOAD GPR").click();
  await explorer.resultNodes.first().click();
  await expect(explorer.sourceFile.locator(".mark-node")).toHaveText(["LOAD"]);
  await expect(page.getByText("Catching up")).toBeVisible();
});

test("a newer edit ends the load of an older one", async ({ explorer, page }) => {
  await explorer.open("#target=X86&search=VFMADD213PSZmbk");
  await expect(explorer.sourceNodes.first()).toBeVisible();
  await explorer.sourceFile.press("ControlOrMeta+Home");
  const started = page.waitForEvent("worker");
  await page.keyboard.insertText("def Early : NoSuchClass;\n");
  const ended = (await started).waitForEvent("close");
  await page.keyboard.press("ControlOrMeta+z");
  await ended;
  await expect(explorer.provisional).toBeVisible();

  await explorer.settled();
  await expect(explorer.problems.locator(".icon-error")).toHaveCount(0);
  await expect(explorer.resultNodes.first()).toContainText("VFMADD213PSZmbk");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("edits outlast another file, another target, a crash and a reload, and can be reverted", async ({
  explorer,
  page,
}) => {
  const address = "#target=Toy&pattern=MultiplyAdd";
  const edited = explorer.sourceNodes.filter({ hasText: "fdiv" });
  await explorer.open(address);
  await explorer.replaceText("fmul FPR", "fdiv FPR");
  await explorer.settled();

  await explorer.file.selectOption({ label: "Target.td" });
  await explorer.file.selectOption({ label: "● Toy.td" });
  await explorer.sourceFile.press("ControlOrMeta+z");
  await expect(page.getByText("1 edited")).toBeHidden();
  await explorer.sourceFile.press("ControlOrMeta+y");
  await expect(page.getByText("1 edited")).toBeVisible();

  await explorer.pickTarget("BPF");
  await expect(page.getByText("1 edited")).toBeHidden();
  await explorer.open(address);
  await expect(edited).toBeVisible();

  await explorer.crashWorker();
  await expect(explorer.sourceFile).toContainText("fdiv");
  await page.reload();
  await expect(edited).toBeVisible();

  await page.getByRole("button", { name: "Revert" }).click();
  await expect(explorer.sourceNodes.nth(1)).toContainText("fmul");
  await page.reload();
  await expect(explorer.sourceNodes.nth(1)).toContainText("fmul");
  await expect(page.getByText("1 edited")).toBeHidden();
});

test("an edit in one tab reaches another", async ({ explorer, context }) => {
  await explorer.open("#target=Toy&pattern=MultiplyAdd");
  const other = new Explorer(await context.newPage());
  await other.open("#target=Toy&pattern=MultiplyAdd");
  await other.replaceText("fmul FPR", "fdiv FPR");
  await expect(explorer.sourceNodes.nth(1)).toContainText("fdiv");
  await expect(explorer.sourceFile).toContainText("fdiv");
});

test("random edits, broken ones too, settle to what a cold load gives", async ({
  explorer,
  page,
  browser,
}) => {
  let seed = Number(process.env.TDLENS_SEED ?? 1);
  function pick<T>(items: T[]): T {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length] as T;
  }
  const words = ["GPR:$rs", "FPR:$", "(add ", "(sub ", "WordVT", "v8i16", "simm12", ")>;", "def S"];
  const replacements = [...words, "VR:$rs", "(mul ", "i64", "f32", "(", "}", "def : Pat<", "\n"];

  await explorer.open();
  let text = toyText;
  let brokenRounds = 0;
  for (let round = 0; round < 3; round++) {
    for (let edit = 0; edit < 3; edit++) {
      const word = pick(words.filter((each) => text.includes(each)));
      const at = pick(
        [...text.matchAll(/\n/g)]
          .map(({ index }) => text.indexOf(word, index))
          .filter((index) => index >= 0),
      );
      text = text.slice(0, at) + pick(replacements) + text.slice(at + word.length);
      await explorer.sourceFile.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
      // Some edits come during the pause, and others during the load.
      await page.waitForTimeout(pick([0, 100, 500]));
    }
    await explorer.settled();
    // A pattern that an edit has removed keeps its last trees, which a cold load cannot have.
    if (await page.getByText("no longer defined").isVisible()) {
      await explorer.list.press("Home");
      await expect(page.getByText("no longer defined")).toBeHidden();
    }
    if ((await explorer.problems.count()) > 0) brokenRounds++;

    const cold = new Explorer(await browser.newPage());
    await cold.open();
    await cold.sourceFile.press("ControlOrMeta+a");
    await cold.page.keyboard.insertText(text);
    await cold.page.goto("about:blank");
    await cold.open(new URL(page.url()).hash);
    await expect(async () => expect(await screenOf(explorer)).toEqual(await screenOf(cold))).toPass(
      {
        timeout: 20_000,
      },
    );
    await cold.page.close();
  }
  expect(brokenRounds).toBeGreaterThan(0);
});

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expectNoViolationInEitherTheme } from "./axe.ts";
import { Explorer, expect, test } from "./explorer.ts";
import { writeFolder } from "./folders.ts";

const twice = "def Twice : Pat<(mul GPR:$x, 2), (ADDrr GPR:$x, GPR:$x)>;";

/** The page's timers then wait to be run, and so does its saving. */
async function holdSaving(page: Page): Promise<() => Promise<void>> {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  return () => page.clock.resume();
}

test("a crash and a reload in the middle of an edit lose nothing", async ({ explorer, page }) => {
  await explorer.open();
  await explorer.writeScratch("def Twice : Pat<(mul");
  await explorer.crashWorker();
  const resume = await holdSaving(page);
  await page.keyboard.type(" GPR:$x");
  await page.reload();
  await resume();
  await explorer.showTab("Scratch");
  await expect(explorer.scratch).toHaveText("def Twice : Pat<(mul GPR:$x");
});

test("two tabs that edit one file at once both keep their edits", async ({
  explorer,
  page,
  context,
}) => {
  await explorer.open();
  const other = new Explorer(await context.newPage());
  await other.open();
  await explorer.selectText("def SubImmediate");
  await other.selectText("def ScaledAdd");
  const resume = await holdSaving(page);
  await page.keyboard.insertText("def First");
  await other.page.keyboard.insertText("def Second");
  await resume();
  for (const tab of [explorer, other]) await expect(tab.sourceFile).toContainText(/Second.*First/);
});

test("edits are seen as a diff, and taken back one by one", async ({ explorer, page }) => {
  await explorer.open("#target=Toy&pattern=MultiplyAdd");
  await explorer.replaceText("fmul FPR", "fdiv FPR");
  await explorer.replaceText("Toy: a load", "Toy: one load");
  await page.getByRole("button", { name: "Diff" }).click();
  await expect(page.locator(".cm-deletedChunk")).toContainText(["a load", "fmul"]);
  await expect(explorer.sourceNodes.nth(1)).toContainText("fdiv");
  await expectNoViolationInEitherTheme(page, ".diff-view");
  await page.getByRole("button", { name: "Undo change" }).last().click();
  await expect(explorer.sourceNodes.nth(1)).toContainText("fmul");
  await page.getByRole("button", { name: "Revert" }).click();
  await expect(explorer.sourceFile).toContainText("Toy: a load");
});

for (const { state, method, error } of [
  { state: "denied", method: "IDBFactory.open", error: "SecurityError" },
  { state: "full", method: "IDBObjectStore.put", error: "QuotaExceededError" },
]) {
  test(`storage that is ${state} is said, and the work stays to be downloaded`, async ({
    explorer,
    page,
  }) => {
    await page.addInitScript(
      `${method.replace(".", ".prototype.")} = () => { throw new DOMException("", "${error}"); };
       Storage.prototype.setItem = () => { throw new DOMException("", "${error}"); };`,
    );
    await explorer.open();
    await explorer.writeScratch(twice);
    await expect(explorer.patternName).toHaveText("Twice");
    await expect(page.getByRole("alert")).toContainText(
      `Not saved: the browser's storage is ${state}`,
    );

    await explorer.drop(writeFolder("Other", { "Other.td": "def A;" }));
    await explorer.loaded("Other");
    await page.goBack();
    await expect(explorer.patternName).toHaveText("Twice");
    const zip = await explorer.download(page.getByRole("button", { name: "Download my edits" }));
    expect(Object.values(unzipSync(zip)).map((bytes) => strFromU8(bytes))).toEqual([twice]);
  });
}

/** Runs in the page. A sample is a list of keys and values, with each file's bytes as `{ utf8 }`. */
function storeSample(json: string): Promise<unknown> {
  const entries: [IDBValidKey, unknown][] = JSON.parse(json, (_key, value) =>
    value?.utf8 === undefined ? value : new TextEncoder().encode(value.utf8),
  );
  const opening = indexedDB.open("tdlens");
  return new Promise((resolve) => {
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("workspaces", "readwrite");
      for (const [key, value] of entries) transaction.objectStore("workspaces").put(value, key);
      transaction.oncomplete = () => resolve(null);
    };
  });
}

test("a workspace of format 1 opens and can be deleted, and a newer one is left alone", async ({
  explorer,
  page,
}) => {
  const sample = readFileSync(new URL("samples/workspace-1.json", import.meta.url), "utf8");
  await explorer.open();
  await page.evaluate(storeSample, sample);
  await page.evaluate(
    storeSample,
    sample
      .replace(/"format": 1/, '"format": 2')
      .replaceAll("sample", "later")
      .replace('"name": "Mini"', '"name": "Later"'),
  );

  await (await explorer.openMenu("Open")).getByRole("button", { name: /^Later/ }).click();
  await expect(page.getByRole("alert")).toContainText("Later was saved by a newer tdlens");
  await (await explorer.openMenu("Open")).getByRole("button", { name: /^Mini/ }).click();
  await expect(page.getByRole("contentinfo")).toContainText("Mini: 4 records");
  await expect(page.getByText("1 edited")).toBeVisible();

  const address = page.url();
  const menu = await explorer.openMenu("Open");
  await menu.getByRole("button", { name: "Delete Mini" }).click();
  await expectNoViolationInEitherTheme(page, ".header");
  await menu.getByRole("button", { name: "Delete with its edits" }).click();
  await expect(page.getByRole("contentinfo")).toContainText("Toy: ");
  await page.goto(address);
  await expect(page.getByRole("alert")).toContainText("not saved in this browser");
});

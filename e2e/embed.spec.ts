import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { Explorer, expect } from "./explorer.ts";
import { type FileServer, siteDir, test } from "./hosting.ts";
import { doubling, embed, hostPage, Playground } from "./playground.ts";

const gap = '<div style="height: 1500px"></div>';
const mistyped = "def Wrong : Pat<(fadd GPR:$x, GPR:$y), (ADDrr GPR:$x, GPR:$y)>;";
const rule = `def widen : GICombineRule<(defs root:$dst), (match (G_CTPOP $dst, $x)),
  (apply (G_ZEXT $wide, $x), (G_CTPOP $dst, $wide))>;`;

/** The host is another site than tdlens, which `tdlens serve` has. */
async function visit(page: Page, server: FileServer, body: string): Promise<Playground> {
  const script = `${test.info().project.use.baseURL}embed.js`;
  server.pages.set("/notes.html", hostPage(script, body));
  await page.goto(server.address("/notes.html", "localhost"));
  return new Playground(page);
}

async function follow(page: Page, click: () => Promise<void>): Promise<Page> {
  const [opened] = await Promise.all([page.context().waitForEvent("page"), click()]);
  return opened;
}

test("a page of another site gets types, reasons, steps and errors, and is left as it was", async ({
  page,
  server,
}) => {
  const playground = await visit(page, server, embed(`    ${doubling}`) + gap);
  const { frame } = playground;
  const host = () =>
    page.evaluate(() => [
      history.length,
      location.href,
      localStorage.length,
      document.styleSheets.length,
    ]);
  const before = await host();
  await playground.expectTyped("Twice");
  expect(await playground.editor.textContent()).toBe(doubling);
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe("BODY");

  await playground.sourceNodes.first().click();
  await expect(frame.getByRole("region", { name: "Why" })).toContainText("GPR");
  await frame.getByRole("button", { name: "First step" }).click();
  await expect(frame.getByRole("region", { name: "Inference" })).toContainText("Step 0 of");
  await frame.getByRole("button", { name: "Next step" }).click();
  await frame.locator(".step-text .place-link").click();
  await expect(frame.getByRole("textbox", { name: "Source file" })).toContainText("//");
  await frame.getByRole("button", { name: "Close the file" }).click();

  await playground.write(mistyped);
  await expect(playground.problems).toHaveCount(1);
  // By key, since a click can miss while the host page is resizing the frame.
  const manual = await follow(page, () => playground.problems.getByRole("link").press("Enter"));
  await expect(playground.problems).toContainText(`[${await manual.locator("h1").innerText()}]`);
  await manual.close();
  await frame.getByRole("button", { name: "Reset" }).click();
  await playground.expectTyped("Twice");

  expect(await host()).toEqual(before);
  const height = await frame.locator("#root").evaluate((root) => root.clientHeight);
  await expect
    .poll(async () => (await playground.element.boundingBox())?.height)
    .toBeCloseTo(height, -1);

  await frame.locator(".canvas-frame").hover();
  const drawing = await frame.locator(".scene").getAttribute("transform");
  const top = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
  await expect(frame.locator(".scene")).toHaveAttribute("transform", drawing ?? "");
});

test("an edit outlasts a change of theme, and goes along to the explorer", async ({
  page,
  server,
}) => {
  const playground = await visit(page, server, embed(doubling, 'theme="light"'));
  await playground.expectTyped("Twice");
  const link = await playground.explorerLink.getAttribute("href");
  await playground.write(doubling.replace("Twice", "Again"));
  await playground.expectTyped("Again");
  await playground.element.evaluate((element) => element.setAttribute("theme", "dark"));
  await expect(playground.frame.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(playground.explorerLink).not.toHaveAttribute("href", link ?? "");

  const explorer = new Explorer(await follow(page, () => playground.explorerLink.click()));
  await expect(explorer.scratch).toContainText("def Again");
});

test("a first visit transfers at most 1.0 MB, from a plain server under a sub-path", async ({
  page,
  server,
}) => {
  server.gzips = true;
  server.folders.set("/tools/tdlens/", siteDir);
  // With no header to allow it, another origin can run it only as a classic script.
  const script = server.address("/tools/tdlens/embed.js");
  server.pages.set("/notes.html", hostPage(script, embed(doubling, 'node="source"'), ""));
  await page.goto(server.address("/notes.html", "localhost"));
  const playground = new Playground(page);
  await playground.expectTyped("Twice");
  await expect(playground.frame.getByRole("region", { name: "Why" })).toContainText("GPR");
  await playground.write(mistyped);
  await expect(playground.problems).toHaveCount(1);

  const total = server.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  test.info().annotations.push({ type: "bytes", description: String(total) });
  expect(total, JSON.stringify(server.sent, null, 1)).toBeLessThanOrEqual(1_000_000);
});

test("ten load as they come into view, share one download, and let their workers go", async ({
  page,
  server,
}) => {
  const names = Array.from({ length: 10 }, (_, index) => `Twice${index}`);
  const body = names.map((name) => gap + embed(doubling.replace("Twice", name), 'step="1"'));
  server.folders.set("/", siteDir);
  server.pages.set("/notes.html", hostPage("embed.js", body.join("")));
  await page.goto(server.address("/notes.html"));
  await expect(page.locator("tdlens-playground:defined")).toHaveCount(10);
  await expect(page.locator("iframe")).toHaveCount(0);
  for (const [index, name] of names.entries()) {
    const playground = new Playground(page, index);
    await playground.element.scrollIntoViewIfNeeded();
    await expect(playground.patternName).toHaveText(name);
  }
  await expect.poll(() => page.workers().length).toBe(1);

  const first = new Playground(page);
  await Promise.all([page.waitForEvent("worker"), first.element.scrollIntoViewIfNeeded()]);
  await first.sourceNodes.first().click();
  await expect(first.frame.getByRole("region", { name: "Why" })).toContainText("GPR");
  await expect(first.frame.getByRole("region", { name: "Inference" })).toContainText("Step 1 of");
  const stored = await first.editor.evaluate(async () => [
    localStorage.length,
    await indexedDB.databases(),
  ]);
  expect(stored).toEqual([0, []]);
  const paths = server.sent.map(({ path }) => path);
  expect(paths).toEqual([...new Set(paths)]);
});

for (const [need, text, code] of [
  ["a combine rule", rule, "combine"],
  [
    "another file",
    'include "llvm/TableGen/SearchableTable.td"\ndef T : GenericEnum { let No = 1; }',
    "`?No",
  ],
] as const) {
  test(`text that needs ${need} is checked in full`, async ({ page, server }) => {
    const playground = await visit(page, server, embed(doubling, 'view="problems"'));
    await expect(playground.frame.getByText("No problems.")).toBeVisible();
    await playground.write(text);
    await expect(playground.problems).toHaveText([new RegExp(code)]);
  });
}

test("each view opens at what the text defines, and never scrolls the host", async ({
  page,
  server,
}) => {
  const instruction = `def NOP : Instruction {
    let Namespace = "Toy"; let OutOperandList = (outs); let InOperandList = (ins); }`;
  const neon =
    'include "arm_neon_incl.td"\ndef OP : Op<(op "+", $p0, $p1)>;\ndef VSUM : IOpInst<"vsum", "...", "cs", OP>;';
  const cases = [
    ['view="records"', "def Mine { int Answer = 42; }", "Answer"],
    ['view="instructions"', instruction, "NOP"],
    ['view="combines"', rule, "G_ZEXT"],
    ['view="tables"', 'def Mine : RegisterClass<"Toy", [i16], 16, (add GPR)>;', "Mine"],
    ['view="types" select="i64"', "", "GPR"],
    ['target="none" view="neon"', neon, "vsum_s8"],
  ] as const;
  await visit(
    page,
    server,
    cases.map(([settings, text]) => gap + embed(text, settings)).join("") + gap,
  );
  for (const [index, [, , shown]] of cases.entries()) {
    const { element, frame } = new Playground(page, index);
    // Only its first lines are in sight.
    const top = await element.evaluate((self) => {
      scrollBy(0, self.getBoundingClientRect().top - innerHeight + 20);
      return scrollY;
    });
    await expect(frame.locator(".playground-main")).toContainText(shown);
    // If it grew only once it was above the window, the browser would scroll to make up for that.
    await expect.poll(() => element.evaluate((self) => self.clientHeight)).toBeGreaterThan(440);
    expect(await page.evaluate(() => scrollY)).toBe(top);
  }

  const link = new Playground(page, 3).frame.getByRole("link", { name: "Value types" });
  // Just after a scroll, Chromium may aim the pointer at where another origin's frame was.
  await expect(async () => {
    await link.hover();
    expect(await link.evaluate((self) => self.matches(":hover"))).toBe(true);
  }).toPass();
  await link.click();
  await expect(link).toHaveAttribute("aria-current");
  expect(await page.evaluate(() => history.length)).toBe(2);

  const last = new Playground(page, 5);
  await last.element.scrollIntoViewIfNeeded();
  const explorer = await follow(page, () => last.explorerLink.click());
  await expect(explorer.locator(".intrinsic-summary")).toContainText("vsum_s8");
});

test("axe finds nothing in either theme", async ({ page, server }) => {
  await page.setViewportSize({ width: 900, height: 2000 });
  const good = await visit(page, server, embed(doubling, 'node="source"') + embed(mistyped));
  await expect(good.frame.getByRole("region", { name: "Why" })).toContainText("GPR");
  await expect(new Playground(page, 1).frame.getByText("conflict", { exact: true })).toBeVisible();
  for (const theme of ["light", "dark"]) {
    for (const { element, frame } of [good, new Playground(page, 1)]) {
      await element.evaluate((self, name) => self.setAttribute("theme", name), theme);
      await expect(frame.locator("html")).toHaveCSS("color-scheme", theme);
    }
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test("it fits, takes taps, and leaves a swipe to the page", async ({ page, server }) => {
    const playground = await visit(page, server, embed(doubling) + gap);
    await playground.expectTyped("Twice");
    for (const root of [page.locator("html"), playground.frame.locator(".playground")]) {
      expect(await root.evaluate((self) => self.scrollWidth - self.clientWidth)).toBe(0);
    }
    await playground.sourceNodes.first().tap();
    await expect(playground.frame.getByRole("region", { name: "Why" })).toContainText("GPR");

    const { x = 0, y = 0 } = (await playground.sourceNodes.first().boundingBox()) ?? {};
    const session = await page.context().newCDPSession(page);
    for (const [type, rise] of [
      ["touchStart", 0],
      ["touchMove", 40],
      ["touchMove", 120],
    ] as const) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y - rise }] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});

import { readFileSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { expectNoViolationInEitherTheme } from "./axe.ts";
import { Explorer, expect, screenOf, test } from "./explorer.ts";
import { fooBackend, writeFolder } from "./folders.ts";

const sample = readFileSync(new URL("samples/link-1.txt", import.meta.url), "utf8").trim();

function contentOf(link: string): string {
  return inflateRawSync(Buffer.from(link.replace(/.*#share=1\./, ""), "base64url")).toString();
}

function linkWith(content: string): string {
  return `#share=1.${deflateRawSync(content).toString("base64url")}`;
}

async function linkOnOffer({ page }: Explorer): Promise<string> {
  const field = page.getByRole("textbox", { name: "Link", exact: true });
  await expect(field).toHaveValue(/#share=/);
  return field.inputValue();
}

test("a link gives the same screen in a clean profile, and replaces no saved work", async ({
  explorer,
  page,
  browser,
}) => {
  await explorer.open("#target=Toy&pattern=MultiplyAdd&mode=Toy64");
  await explorer.replaceText("fmul FPR", "fdiv FPR");
  await expect(explorer.row("FMADD")).toContainText("fdiv");
  await explorer.settled();
  await explorer.sourceNodes.filter({ hasText: "$c" }).click();
  await expect(explorer.stepper).toContainText("steps");
  await page.getByRole("button", { name: "Next step" }).click();
  await expect(explorer.stepper).toContainText(/Step \d/);
  await explorer.openMenu("Share");
  const link = await linkOnOffer(explorer);
  await expectNoViolationInEitherTheme(page, ".header");
  await page.keyboard.press("Escape");

  const clean = new Explorer(await browser.newPage());
  await clean.page.goto(link);
  await expect(clean.stepper).toHaveText((await explorer.stepper.textContent()) ?? "");
  await expect(clean.selectedNode).toContainText("$c");
  await expect(clean.mode).toHaveValue("Toy64");
  await expect.poll(() => screenOf(clean)).toEqual(await screenOf(explorer));
  await clean.page.close();

  await explorer.replaceText("fdiv FPR", "frem FPR");
  await page.goto(link);
  await expect(page.getByRole("contentinfo")).toContainText("Workspace: Link to Toy");
  await expect(explorer.sourceNodes.nth(1)).toContainText("fdiv");
  await page.goBack();
  await expect(explorer.sourceNodes.nth(1)).toContainText("frem");
});

test("a link of format 1 opens, and one that cannot says why", async ({ explorer, page }) => {
  await page.goto(`./${sample.slice(0, -20)}`);
  const alert = page.getByRole("alert");
  await expect(alert).toHaveText(/Could not open the link: it is cut short/);
  await explorer.loaded("Toy");
  await page.goto(`./${sample.replace("=1.", "=2.")}`);
  await expect(alert).toContainText("made by a newer tdlens");

  await page.goto(`./${sample}`);
  await expect(explorer.patternName).toHaveText("Twice");
  await expect(explorer.resultNodes.first()).toContainText("ADD_rr");
  await expect(page.getByText("1 edited")).toBeVisible();
  await expect(alert).toBeHidden();

  const foreign = JSON.parse(contentOf(sample));
  foreign.llvm = "<b>19.1.7</b>";
  foreign.edits[0].base = "other";
  await page.goto(`./${linkWith(JSON.stringify(foreign))}`);
  await expect(alert).toContainText(/made with LLVM <b>19.1.7<\/b>.*edits to BPF.td are left out/);
});

test("markup stays text, and a link holds a user's files only on request", async ({
  explorer,
  page,
  browser,
  context,
}) => {
  const markup = "<img src=x onerror=alert(1)>";
  const patterns = `def "${markup}R" : RegisterClass<"Toy", [f64], 64, (add F0)>;
def NEG : ToyInst<(outs !cast<RegisterClass>("${markup}R"):$d), (ins !cast<RegisterClass>("${markup}R"):$s)>;
def "${markup}" : Pat<(fneg !cast<RegisterClass>("${markup}R"):$s), (NEG $s)>, Requires<[Predicate<"${markup}">]>;
// Confidential.`;
  const folder = writeFolder("Foo", {
    ...fooBackend,
    "é parts/FooPatterns.td": `include "${markup}.td"`,
    [`${markup}.td`]: patterns,
  });
  await explorer.open();
  const policy = page.locator("meta[http-equiv=Content-Security-Policy]");
  await expect(policy).toHaveAttribute("content", /script-src 'self' 'wasm-unsafe-eval';/);
  await explorer.drop(folder);
  await explorer.loaded("Foo");
  await explorer.search.fill("fneg");
  await explorer.search.press("Enter");
  await expect(explorer.patternName).toHaveText(markup);
  await expect(explorer.patternFacts).toContainText(markup);
  await expect(page.getByRole("treeitem", { name: `${markup}.td` })).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);

  const share = await explorer.openMenu("Share");
  const bare = await linkOnOffer(explorer);
  expect(JSON.parse(contentOf(bare))).toMatchObject({ edits: [], own: "Foo" });

  await test.step("the exports", async () => {
    const svg = (await explorer.download(share.getByRole("button", { name: "as SVG" }))).toString();
    expect(svg).toContain("&lt;img src=x");
    expect(svg).not.toMatch(/<img|var\(|class=|color\(/);
    const png = await explorer.download(share.getByRole("button", { name: "as PNG" }));
    expect(png.readUInt32BE(16)).toBe(2 * Number(/width="(\d+)"/.exec(svg)?.[1]));

    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await share.getByRole("button", { name: "Copy as Markdown" }).click();
    await expect(share).toContainText("Copied");
    const markdown = await page.evaluate(() => navigator.clipboard.readText());
    expect(markdown).toContain(`\`${markup}\` in \`Foo\``);
    expect(markdown).toContain(`\`\`\`\nfneg  f64\n  ${markup}R:$s  f64\n\`\`\``);
  });

  await share.getByRole("checkbox").check();
  await expect(share).toContainText("4 files of yours");
  const whole = await linkOnOffer(explorer);
  const clean = new Explorer(await browser.newPage());
  await clean.page.goto(bare);
  await expect(clean.page.getByRole("alert")).toContainText("does not hold its files");
  await clean.page.goto(whole);
  await expect(clean.patternName).toHaveText(markup);
  await expect.poll(() => screenOf(clean)).toEqual(await screenOf(explorer));
  await clean.page.close();

  await page.goto("./");
  await explorer.loaded("Toy");
  await page.goto(bare);
  await expect(explorer.patternName).toHaveText(markup);
});

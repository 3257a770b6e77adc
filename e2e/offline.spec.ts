import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { packOf } from "../scripts/steps/packs.js";
import { siteFiles, writeServiceWorker } from "../scripts/steps/service-worker.js";
import { Explorer, expect } from "./explorer.ts";
import { siteDir, test } from "./hosting.ts";
import { doubling, embed, hostPage, Playground } from "./playground.ts";

test.use({ serviceWorkers: "allow" });

async function controlled(page: Page, scope: string): Promise<void> {
  const controller = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(controller).toBe(`${scope}service-worker.js`);
}

function keptFiles(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all
      .flat()
      .map(({ url }) => url)
      .join("\n");
  });
}

/** The built site as a later build would leave it: no asset has its old name, and the toy differs. */
async function nextRelease(): Promise<string> {
  const folder = test.info().outputPath("next");
  cpSync(siteDir, folder, {
    recursive: true,
    filter: (path) => !/docs$|[A-Z]\w*\.pack$/.test(path),
  });
  rmSync(join(folder, "service-worker.js"));
  const assets = join(folder, "assets");
  const names = readdirSync(assets);
  for (const path of siteFiles(folder).filter((each) => /\.(html|js|css)$/.test(each))) {
    const text = readFileSync(join(folder, path), "utf8");
    writeFileSync(
      join(folder, path),
      names.reduce((all, name) => all.replaceAll(name, `next-${name}`), text),
    );
  }
  for (const name of names) renameSync(join(assets, name), join(assets, `next-${name}`));

  const path = "web/toy/Toy.td";
  const toy = readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
  const bytes = Buffer.from(toy + doubling.replace("Twice", "Novel"));
  const packs = names.find((name) => name.startsWith("packs-"));
  writeFileSync(join(assets, `next-${packs}/toy.pack`), packOf([{ path, bytes }]));
  return folder;
}

test("under a sub-path, what has been used works with no server", async ({
  explorer,
  page,
  server,
}) => {
  server.folders.set("/tools/tdlens/", siteDir);
  const site = server.address("/tools/tdlens/");
  await page.goto(`${site}#target=BPF`);
  await explorer.loaded("BPF");
  await controlled(page, site);
  await expect.poll(() => keptFiles(page)).toContain("BPF.pack");
  expect(
    await page
      .getByRole("link", { name: "Manual" })
      .evaluate((link: HTMLAnchorElement) => link.href),
  ).toBe(`${site}docs/`);
  await page.goto(`${site}docs/`);
  await new Playground(page).expectTyped("Double");
  await expect.poll(() => keptFiles(page)).toMatch(/^(?=.*small_core)(?=.*small\/toy)/s);

  server.isDown = true;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await new Playground(page).expectTyped("Double");
  await page.goto(site);
  await expect(explorer.patternName).toHaveText("ScaledAdd");
  await explorer.writeScratch(doubling);
  await expect(explorer.patternName).toHaveText("Twice");
  await explorer.pickTarget("BPF");
  await explorer.target.selectOption("AVR");
  await expect(page.getByRole("alert")).toContainText("Could not load AVR");
});

test("a new release shows at the next visit, and an open tab keeps the old one whole", async ({
  explorer,
  page,
  context,
  server,
}) => {
  server.folders.set("/tdlens/", siteDir);
  server.pages.set(
    "/notes.html",
    hostPage("tdlens/embed.js", embed("", 'view="records" select="Novel"')),
  );
  const site = server.address("/tdlens/");
  const novel = `${site}#target=Toy&pattern=Novel`;
  await page.goto(site);
  await explorer.loaded("Toy");
  await controlled(page, site);
  const status = page.getByRole("contentinfo").getByRole("status");
  const counts = await status.innerText();
  const notes = await context.newPage();
  await notes.goto(server.address("/notes.html"));
  const record = new Playground(notes).frame.locator(".playground-main");
  await expect(record).toContainText("No record is named");

  server.folders.set("/tdlens/", await nextRelease());
  // Under a debugger, Chromium sometimes never updates a service worker unasked. So the new one is
  // held back here, and the next journey has it take over.
  const script = "/tdlens/service-worker.js";
  server.pages.set(script, readFileSync(join(siteDir, "service-worker.js"), "utf8"));
  const later = new Explorer(await context.newPage());
  await later.page.goto(novel);
  await expect(later.patternName).toHaveText("Novel");
  await notes.reload();
  await expect(record).toContainText("PatternToMatch");

  // Each of these needs a file that the server no longer has: a worker's script, and a panel's.
  await page.bringToFront();
  const session = await context.newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  await explorer.replaceText("def ScaledAdd", "def Renamed");
  await expect(explorer.patternName).toHaveText("Renamed");
  await explorer.settled();
  await expect(status).toHaveText(counts);
  await expect(await explorer.openMenu("Share")).toContainText("link");

  // Until the new release has been kept whole, the old one is what works offline.
  server.isDown = true;
  await later.page.reload();
  await expect(later.page.getByText("Toy has no pattern named Novel.")).toBeVisible();
});

test("a new release's service worker takes over, and that release then works offline", async ({
  explorer,
  page,
  server,
}) => {
  server.folders.set("/tdlens/", siteDir);
  const site = server.address("/tdlens/");
  await page.goto(site);
  await explorer.loaded("Toy");
  await controlled(page, site);

  const next = await nextRelease();
  await writeServiceWorker(next, siteFiles(next));
  server.folders.set("/tdlens/", next);
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const changed = new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
    await (await serviceWorker.ready).update();
    await changed;
  });

  server.isDown = true;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(`${site}#target=Toy&pattern=Novel`);
  await page.reload();
  await expect(explorer.patternName).toHaveText("Novel");
});

test("other sites and other copies on the origin are left alone", async ({
  explorer,
  page,
  server,
}) => {
  server.folders.set("/", siteDir).set("/other/", siteDir);
  server.pages.set("/blog/index.html", "<h1>Blog</h1>");
  await page.goto(server.address("/blog/"));
  await page.evaluate(() => caches.open("blog"));
  for (const site of [server.address("/"), server.address("/other/")]) {
    await page.goto(site);
    await explorer.loaded("Toy");
    await controlled(page, site);
  }
  const response = await page.goto(server.address("/blog/"));
  expect(response?.fromServiceWorker()).toBe(false);
  expect(await page.evaluate(() => caches.keys())).toEqual([
    "blog",
    expect.stringContaining(`${server.address("/")} `),
    expect.stringContaining(`${server.address("/other/")} `),
  ]);
});

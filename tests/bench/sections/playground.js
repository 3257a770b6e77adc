// Times a first visit to a page with one playground, beside the reference on the same text.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/lib/paths.js";
import { announce } from "../../../scripts/lib/process.js";
import { measureReference, median } from "../measure.js";
import { repeat, withSite } from "../site.js";
import { printTable, ratio } from "../table.js";

/** Runs in every frame, and notes the first paint that has a type. */
function watchForTypes() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(".scene")?.textContent.includes("i32")) return;
    observer.disconnect();
    requestAnimationFrame(() =>
      setTimeout(() => console.info(`typed ${performance.timeOrigin + performance.now()}`)),
    );
  });
  observer.observe(document, { subtree: true, childList: true });
}

/** The manual's front page has one playground. */
async function firstVisit({ browser, address }) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  try {
    await page.addInitScript(watchForTypes);
    const typed = page.waitForEvent("console", (message) => message.text().startsWith("typed "));
    await page.goto(`${address}docs/`, { waitUntil: "commit" });
    const end = Number((await typed).text().split(" ")[1]);
    return {
      milliseconds: end - (await page.evaluate(() => performance.timeOrigin)),
      text: await page.locator("tdlens-playground").evaluate((element) => element.textContent),
    };
  } finally {
    await page.close();
  }
}

export async function run({ runs, folder }) {
  announce("Opening a playground");
  const file = join(folder, "playground.td");
  const input = [file, "-I", "llvm/include", "-I", join(root, "web/toy")];
  const rounds = await withSite((site) =>
    repeat(runs, async () => {
      const { milliseconds, text } = await firstVisit(site);
      writeFileSync(file, `include "Toy.td"\n${text}`);
      return [milliseconds, measureReference(["-gen-dag-isel", ...input]).seconds * 1000];
    }),
  );
  const [playground, reference] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  printTable("A playground on the toy, first visit", [
    {
      "Navigation to painted types, ms": playground.toFixed(0),
      "llvm-tblgen -gen-dag-isel, ms": reference.toFixed(0),
      "Times as long": ratio(playground / reference),
    },
  ]);
}

// Times the Types and Instructions views in Chromium, from a click or a key to the last list's paint.
import { announce } from "../../../scripts/lib/process.js";
import { inNewPage, repeat, row, withSite } from "../site.js";
import { printTable } from "../table.js";

const targets = ["RISCV", "AMDGPU"];
const settledList = (title) => `.name-links[aria-label="${title}"][aria-busy="false"]`;
const pauseMs = 300;

async function clickUntil(bench, selector, index, result) {
  await bench.page.waitForTimeout(pauseMs);
  return bench.untilPainted(result, () => bench.click(selector, index));
}

/** Opens a view, then `count` of the names in its list, and then searches it. */
async function browse(bench, view, { result, count, word }) {
  const opening = await clickUntil(bench, `.view-links [href*="view=${view}"]`, 0, result);
  const choosing = await repeat(count, (index) =>
    clickUntil(bench, ".name-line", index + 1, result),
  );
  return {
    [`Opening ${view}`]: [opening],
    [`Choosing one of the ${view}`]: choosing,
    [`Searching the ${view}`]: [await bench.search(word)],
  };
}

async function measure(bench) {
  const openPage = async (part, result) => [
    await clickUntil(bench, `[aria-label="Pages about types"] [href*="part=${part}"]`, 0, result),
  ];
  return {
    ...(await browse(bench, "instructions", {
      result: `.pane:has(${settledList("Inside the results of")}) > .item-toolbar`,
      count: 10,
      word: "add",
    })),
    ...(await browse(bench, "types", {
      result: `.sheet:has(${settledList("Patterns")}):not([aria-busy="true"]) h2`,
      count: 10,
      word: "v8f",
    })),
    "Opening the class matrix": await openPage("classes", ".matrix tbody:has(th)"),
    "Opening the target matrix": await openPage(
      "targets",
      '.matrix[aria-label$="targets"] tbody:has(th)',
    ),
    "Comparing two targets": await openPage("compare", ".comparison"),
  };
}

export async function run({ runs }) {
  await withSite(async (site) => {
    const rows = [];
    for (const target of targets) {
      announce(`Browsing the types and instructions of ${target}`);
      const all = await repeat(runs, () => inNewPage(site, target, measure));
      for (const title of Object.keys(all[0])) {
        rows.push(
          row(
            `${title}, ${target}`,
            all.flatMap((times) => times[title]),
          ),
        );
      }
    }
    printTable("Types and instructions in Chromium", rows);
  });
}

// Times the Tables view in Chromium, from a click or a key to its paint.
import { announce } from "../../../scripts/lib/process.js";
import { inNewPage, repeat, row, withSite } from "../site.js";
import { printTable } from "../table.js";

const targets = ["RISCV", "AMDGPU"];
const pauseMs = 500;
const classRows = ".class-infos tbody tr";

async function clickUntil(bench, selector, index, result) {
  await bench.page.waitForTimeout(pauseMs);
  return bench.untilPainted(result, () => bench.click(selector, index));
}

const openView = (bench, result) =>
  clickUntil(bench, '.view-links [href*="view=tables"]', 0, result);

async function browse(bench) {
  const first = await openView(bench, classRows);
  const later = await repeat(3, async () => {
    await clickUntil(bench, ".view-links a", 0, ".pattern-line");
    return openView(bench, classRows);
  });
  // Every second press lists all classes again.
  const filtering = await repeat(4, () => clickUntil(bench, ".offset", 0, ".class-count"));
  const selecting = await repeat(4, (index) =>
    clickUntil(bench, `${classRows} a`, index, ".inspector dd"),
  );
  const valueTypes = await clickUntil(bench, ".tables-bar a", 1, ".value-type-rows td");
  return {
    "RegClassInfos, first time": [first],
    "RegClassInfos, later": later,
    "Selecting a class": selecting,
    "Listing an offset's classes": filtering,
    "Value types": [valueTypes],
  };
}

export async function run({ runs }) {
  await withSite(async (site) => {
    const rows = [];
    for (const target of targets) {
      announce(`Browsing the tables of ${target}`);
      const all = await repeat(runs, async () => ({
        "VTLists, first time": [
          await inNewPage(site, target, (bench) => openView(bench, ".type-lists")),
        ],
        ...(await inNewPage(site, target, browse)),
      }));
      for (const title of Object.keys(all[0])) {
        const times = all.flatMap((each) => each[title]);
        rows.push(row(`${title}, ${target}`, times));
      }
    }
    printTable("Tables in Chromium", rows);
  });
}

// Times searches, rivals and the palette in Chromium, from the input event to the paint.
import { announce } from "../../../scripts/lib/process.js";
import { median } from "../measure.js";
import { inNewPage, repeat, withSite } from "../site.js";
import { printTable } from "../table.js";

/** The first of each kind pays for whatever index that kind needs. */
const searches = {
  RISCV: {
    shape: ["(add (shl ? ?) ?)", "(not ?)", "(load ?)", "(nxv4f32 ?)", "^(riscv_vfmadd_vl ?)"],
    words: ["sh1add", "vfmadd mask", "gpr"],
    "type:": ["type:nxv4f32", "type:i64", "type:f16"],
    "other filters": ["inst:ADDI", "pred:HasStdExtZbb", "mode:RV64", "file:InstrInfoZb"],
    "a mistake": ["(riscv_vfmad_vl ?) pred:HasStdExtZbb", "inst:PseudoVADD_VV_M3 add"],
    "pasted text": ["(vt (OpNode (vt GPR:$rs1), (vt GPR:$rs2)))", "def : PatGprGpr<sub, SUB>;"],
  },
  AMDGPU: {
    shape: ["(add (shl ? ?) ?)", "(not ?)", "(load ?)", "(v4f32 ?)", "^(fma ?)"],
    words: ["bfi", "buffer load", "vgpr"],
    "type:": ["type:v4f32", "type:i64", "type:f16"],
    "other filters": ["inst:V_BFI_B32_e64", "pred:isGFX9Plus", "file:VOP3"],
    "a mistake": ["(AMDGPUfmed4 ?) pred:isGFX9Plus", "inst:V_BFI_B33_e64 add"],
    "pasted text": ["(dt (bitconvert (st rc:$src0)))", "def : BitConvert <i32, f32, VGPR_32>;"],
  },
};
const names = ["add", "anonymous_123", "e", "v4f32", "load"];
const pauseMs = 200;

/** The text arrives whole, as when it is pasted, with a key to start the clock. */
async function enter(bench, text, changing) {
  await bench.page.waitForTimeout(pauseMs);
  await bench.page.keyboard.press("ControlOrMeta+a");
  return bench.untilPainted(changing, async () => {
    await bench.page.keyboard.press("Shift");
    await bench.page.keyboard.insertText(text);
  });
}

/** The times of each measure, in one load. */
async function measure(bench, queries) {
  const { page } = bench;
  const times = {};
  for (const [kind, texts] of Object.entries(queries)) {
    await bench.click(".search");
    times[`search, ${kind}`] = await repeat(texts.length, (index) =>
      enter(bench, texts[index], ".search-status"),
    );
  }

  times.rivals = await repeat(queries.shape.length, async (index) => {
    await bench.click(".search");
    await enter(bench, queries.shape[index], ".search-status");
    await page.waitForTimeout(pauseMs);
    return bench.untilPainted(".rivals", () => bench.press("Enter"));
  });

  await page.keyboard.press("ControlOrMeta+k");
  await page.waitForSelector(".palette input:focus");
  times.palette = await repeat(names.length, (index) => enter(bench, names[index], ".palette"));
  return times;
}

export async function run({ large, runs }) {
  const rows = [];
  await withSite(async (site) => {
    for (const { name } of large.filter(({ name }) => name in searches)) {
      announce(`Searching ${name}`);
      const loads = await repeat(runs, () =>
        inNewPage(site, name, (bench) => measure(bench, searches[name])),
      );
      for (const title of Object.keys(loads[0])) {
        const of = (pick) => median(loads.map((times) => pick(times[title]))).toFixed(0);
        rows.push({
          Measure: `${name}: ${title}`,
          "First, ms": of(([first]) => first),
          "Median, ms": of(median),
          "Slowest, ms": of((times) => Math.max(...times)),
        });
      }
    }
  });
  if (rows.length > 0) printTable("Search, rivals and the palette", rows);
}

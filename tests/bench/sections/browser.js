// Times loading, browsing and editing patterns in Chromium.
import { join } from "node:path";
import { root } from "../../../scripts/lib/paths.js";
import { announce, capture } from "../../../scripts/lib/process.js";
import { baselineOf, targetNamed } from "../baselines.js";
import { sum } from "../measure.js";
import { inNewPage, repeat, row, samplesPerRun, withSite } from "../site.js";
import { printTable } from "../table.js";

/** Each edit swaps the `types` at the start of `text`, and so the type of the pattern's root. */
const edits = {
  Toy: {
    title: "scratch file on Toy",
    before: "def Mine : Pat<(",
    text: "v4i32 (freeze VR:$a)), (VADD VR:$a, VR:$a, 32)>;",
    types: ["v4i32", "v4f32"],
  },
  X86: {
    file: "X86InstrSSE.td",
    text: "v4i32 (X86Movshdup VR128:$src))",
    types: ["v4i32", "v4f32"],
  },
  RISCV: {
    file: "RISCVInstrInfoZb.td",
    text: "XLenVT (or  GPR:$rs1, (not GPR:$rs2)))",
    types: ["i32", "i64"],
  },
};

/** The last key of each changes what is found. */
const searches = ["vad", "fma", "sh1", "lo", "vfw", "se", "vl", "ze"];

/** Only the key that completes a type is timed, since those before it leave an unknown name. */
async function keystrokes(bench, { file, before, text, types }, count) {
  if (file) await bench.openFile(file);
  else await bench.writeScratch(before + text);
  await bench.putCaretBefore(text);
  let [current] = text.split(" ");
  await bench.press("ArrowRight", current.length);
  return async () =>
    repeat(count, async (index) => {
      const type = types[(index + 1) % 2];
      await bench.press("Backspace", current.length);
      await bench.type(type.slice(0, -1));
      current = type;
      const root = `.scene [aria-level="1"][aria-label$="operator, ${type}"]:not([aria-label*=" in "])`;
      return bench.untilPainted(root, () => bench.type(type.at(-1)));
    });
}

async function browse(bench, count) {
  const [searching, selecting, asking] = [[], [], []];
  for (let index = 0; index < count; index++) {
    searching.push(await bench.search(searches[index % searches.length]));
    selecting.push(await bench.selectPattern(Math.floor(index / searches.length) % 5));
    asking.push(await bench.askWhy());
  }
  return [
    row("Searching RISCV", searching),
    row("Selecting a pattern of RISCV", selecting),
    row("Asking why on RISCV", asking),
  ];
}

async function interactions(site, count) {
  const rows = [];
  for (const [target, edit] of Object.entries(edits)) {
    announce(`Typing in ${target}`);
    await inNewPage(site, target, async (bench) => {
      if (target === "RISCV") {
        const { result, longest } = await bench.traced(() => browse(bench, count));
        rows.push(...result, row("Longest main-thread task while browsing RISCV", [longest]));
      }
      const title = edit.title ?? edit.file;
      const type = await keystrokes(bench, edit, count);
      // Tracing slows the page, so the keys are timed without it.
      const times = await type();
      const { longest } = await bench.traced(type);
      rows.push(
        row(`Keystroke to redrawn types, ${title}`, times),
        row(`Longest main-thread task while typing, ${title}`, [longest]),
      );
    });
  }
  return rows;
}

/** The resident size of the processes that hold pages and their workers. */
async function rendererMegabytes(browser) {
  const protocol = await browser.newBrowserCDPSession();
  const { processInfo } = await protocol.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = capture("ps", ["-o", "rss=", "-p", ids.join(",")]);
  return sum(sizes.trim().split(/\s+/).map(Number)) / 1024;
}

function memory(site) {
  announce("Changing target 20 times");
  return inNewPage(site, "X86", async (bench) => {
    const rows = [];
    for (let changes = 1; changes <= 20; changes++) {
      await bench.pickTarget(changes % 2 === 1 ? "ARM" : "X86");
      if (changes !== 2 && changes !== 20) continue;
      await bench.collectGarbage();
      const megabytes = await rendererMegabytes(site.browser);
      rows.push(row(`Memory after ${changes} changes of target`, [megabytes], "MB"));
    }
    return rows;
  });
}

/** What a keystroke in the browser is to be compared with. */
function keystrokeBaselines({ runs }) {
  const inputs = {
    Toy: [join(root, "web/toy/Toy.td"), "-I", "llvm/include"],
    X86: targetNamed("X86").input,
  };
  printTable(
    "llvm-tblgen to types, which is what an edit costs without tdlens",
    Object.entries(inputs).map(([name, input]) => ({
      Target: name,
      ms: (baselineOf(name, input, runs).seconds * 1000).toFixed(0),
    })),
  );
}

export async function run({ large, runs }) {
  await withSite(async (site) => {
    const rows = [];
    for (const { name } of large) {
      announce(`Loading ${name} in Chromium`);
      const times = await repeat(runs, () => inNewPage(site, name, (bench) => bench.loadTime()));
      rows.push(row(`Cold load of ${name} in a worker`, times));
    }
    rows.push(...(await interactions(site, runs * samplesPerRun)), ...(await memory(site)));
    printTable("In Chromium", rows);
  });
  keystrokeBaselines({ runs });
}

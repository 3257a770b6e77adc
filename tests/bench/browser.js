// Times the built explorer in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { announce, capture, findProgram } from "../../scripts/lib/process.js";
import { commandLine } from "../../scripts/steps/core.js";
import { BenchPage } from "./browser-page.js";
import { median, sum } from "./measure.js";

const largeTargets = ["AArch64", "X86", "RISCV", "AMDGPU"];
const samplesPerRun = 10;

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

function row(measure, values, unit = "ms") {
  const p95 = values.toSorted((left, right) => left - right)[Math.ceil(values.length * 0.95) - 1];
  return { measure, median: median(values), p95, unit };
}

async function repeat(count, sample) {
  const values = [];
  for (let index = 0; index < count; index++) values.push(await sample(index));
  return values;
}

/** Gives `work` a page in a new context, which has fetched and compiled nothing. */
async function inNewPage({ browser, address }, target, work) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  try {
    const bench = new BenchPage(page);
    await bench.open(address, target);
    return await work(bench);
  } finally {
    await page.close();
  }
}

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

/** Returns rows of `{ measure, median, p95, unit }`. All but memory are in milliseconds. */
export async function benchBrowser({ runs }) {
  const server = spawn(process.execPath, [commandLine, "serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  let browser;
  try {
    const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const address = /http:\S+/.exec(greeting)?.[0];
    if (!address) throw new Error("the explorer could not be served");
    browser = await chromium.launch({
      executablePath: findProgram("chromium") ?? findProgram("chromium-browser"),
    });
    const site = { browser, address };
    const loads = [];
    for (const target of largeTargets) {
      announce(`Loading ${target} in Chromium`);
      const times = await repeat(runs, () => inNewPage(site, target, (bench) => bench.loadTime()));
      loads.push(row(`Cold load of ${target} in a worker`, times));
    }
    return [...loads, ...(await interactions(site, runs * samplesPerRun)), ...(await memory(site))];
  } finally {
    await browser?.close();
    server.kill();
  }
}

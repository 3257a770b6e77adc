// Serves the built explorer to Chromium, for the sections that time it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { findProgram } from "../../scripts/lib/process.js";
import { commandLine } from "../../scripts/steps/core.js";
import { BenchPage } from "./browser-page.js";
import { median } from "./measure.js";

export const samplesPerRun = 10;

/** A row for `printTable`. */
export function row(measure, values, unit = "ms") {
  const p95 = values.toSorted((left, right) => left - right)[Math.ceil(values.length * 0.95) - 1];
  return {
    Measure: measure,
    Median: `${median(values).toFixed(0)} ${unit}`,
    "95th percentile": `${p95.toFixed(0)} ${unit}`,
  };
}

export async function repeat(count, sample) {
  const values = [];
  for (let index = 0; index < count; index++) values.push(await sample(index));
  return values;
}

/** Gives `work` a page in a new context, which has fetched and compiled nothing. */
export async function inNewPage({ browser, address }, target, work) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  try {
    const bench = new BenchPage(page);
    await bench.open(address, target);
    return await work(bench);
  } finally {
    await page.close();
  }
}

export async function withSite(work) {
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
    return await work({ browser, address });
  } finally {
    await browser?.close();
    server.kill();
  }
}

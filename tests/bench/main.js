// Times tdlens beside the native reference.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { root } from "../../scripts/lib/paths.js";
import { announce, main, ScriptError } from "../../scripts/lib/process.js";
import { targets } from "../reference/support/targets.js";
import { benchBrowser } from "./browser.js";
import { generatedTarget } from "./generated-target.js";
import { measure, measureBaseline, measureReference, measureTdlens, race, sum } from "./measure.js";
import { printTable, ratio } from "./table.js";

const largeNames = ["AArch64", "X86", "RISCV", "AMDGPU"];
const isLarge = ({ name }) => largeNames.includes(name);

/** The baseline's medians by target, so that later sections need not wait for it again. */
const baselines = new Map();

function baselineOf(name, input, runs) {
  if (!baselines.has(name)) baselines.set(name, race(runs, () => measureBaseline(input))[0]);
  return baselines.get(name);
}

const comparison = (reference, tdlens) => ({
  "llvm-tblgen, s": reference.seconds.toFixed(2),
  "tdlens, s": tdlens.seconds.toFixed(2),
  "Speed-up": ratio(reference.seconds / tdlens.seconds),
  "llvm-tblgen, MB": reference.megabytes.toFixed(0),
  "tdlens, MB": tdlens.megabytes.toFixed(0),
});

function countPatterns({ name, input, patternCount }) {
  const run = measureTdlens(["patterns", "--count", ...input], { kept: true });
  if (run.stdout !== `${patternCount}\n`) {
    throw new ScriptError(`${name} has ${patternCount} patterns, but tdlens counts ${run.stdout}`);
  }
  return run;
}

function cold({ chosen, runs }) {
  const speedUps = [];
  const rows = chosen.map((target) => {
    announce(`Loading ${target.name}`);
    const [reference, tdlens] = race(
      runs,
      () => measureBaseline(target.input),
      () => countPatterns(target),
    );
    baselines.set(target.name, reference);
    if (isLarge(target)) speedUps.push(reference.seconds / tdlens.seconds);
    return { Target: target.name, ...comparison(reference, tdlens) };
  });
  printTable("`tdlens patterns --count` and llvm-tblgen to types, whole process", rows);
  if (speedUps.length === largeNames.length) {
    const mean = Math.exp(sum(speedUps.map(Math.log)) / speedUps.length);
    console.log(`\nGeometric mean on ${largeNames.join(", ")}: ${ratio(mean)}`);
  }
}

function phases({ large, runs }) {
  const script = join(root, "tests/bench/load-once.js");
  const rows = large.map(({ name, input }) => {
    const [times] = race(runs, () =>
      JSON.parse(measure(process.execPath, [script, ...input], { kept: true }).stdout),
    );
    const load = times.records + times.target + times.patterns;
    const cells = Object.entries({ ...times, "records to patterns": load });
    return { Target: name, ...Object.fromEntries(cells.map(([key, ms]) => [key, ms.toFixed(0)])) };
  });
  printTable("The phases of a cold load through the API in Node.js, ms", rows);
}

function commands({ large, runs, folder }) {
  const counterparts = {
    records: ["--print-records"],
    "emit vt-lists": ["-gen-register-info", "-o", join(folder, "Registers.inc")],
  };
  const rows = large.flatMap(({ name, input }) => {
    announce(`Running the other commands on ${name}`);
    const tdlens = (command) => () => measureTdlens([...command.split(" "), ...input]);
    const results = Object.entries(counterparts).map(([command, args]) => [
      command,
      race(runs, () => measureReference([...args, ...input]), tdlens(command)),
    ]);
    results.push(["check", [baselineOf(name, input, runs), ...race(runs, tdlens("check"))]]);
    return results.map(([command, pair]) => ({
      Command: command,
      Target: name,
      ...comparison(...pair),
    }));
  });
  printTable("Other commands and their counterparts; that of `check` is to types", rows);
}

function scaling({ runs, folder }) {
  const files = [10_000, 100_000].map((count) => {
    const file = join(folder, `Generated${count}.td`);
    writeFileSync(file, generatedTarget(count));
    return file;
  });
  const rows = [["patterns", "--count"], ["check"]].map((command) => {
    const [small, large] = race(
      runs,
      ...files.map((file) => () => measureTdlens([...command, file, "-I", "llvm/include"])),
    );
    return {
      Command: command.join(" "),
      "10,000, s": small.seconds.toFixed(2),
      "100,000, s": large.seconds.toFixed(2),
      Time: ratio(large.seconds / small.seconds),
      "10,000, MB": small.megabytes.toFixed(0),
      "100,000, MB": large.megabytes.toFixed(0),
      Memory: ratio(large.megabytes / small.megabytes),
    };
  });
  printTable("A generated target with ten times the patterns", rows);
}

function edits({ large }) {
  const script = join(root, "tests/bench/edit-often.js");
  const rows = large.map(({ name, input }) => ({
    Target: name,
    ...JSON.parse(
      measure(process.execPath, ["--expose-gc", script, ...input], { kept: true }).stdout,
    ),
  }));
  printTable(
    "1,000 edits to patterns all over a target, and then to the scratch file, in Node.js",
    rows,
  );
}

async function browser({ runs }) {
  const rows = await benchBrowser({ runs });
  printTable(
    "In Chromium",
    rows.map(({ measure, median, p95, unit }) => ({
      Measure: measure,
      Median: `${median.toFixed(0)} ${unit}`,
      "95th percentile": `${p95.toFixed(0)} ${unit}`,
    })),
  );
}

/** What a keystroke in the browser is to be compared with. */
function keystrokeBaselines({ runs }) {
  const inputs = {
    Toy: [join(root, "web/toy/Toy.td"), "-I", "llvm/include"],
    X86: targets.find(({ name }) => name === "X86").input,
  };
  printTable(
    "llvm-tblgen to types, which is what an edit costs without tdlens",
    Object.entries(inputs).map(([name, input]) => ({
      Target: name,
      ms: (baselineOf(name, input, runs).seconds * 1000).toFixed(0),
    })),
  );
}

const sections = {
  cold,
  phases,
  commands,
  scaling,
  edits,
  async browser(options) {
    await browser(options);
    keystrokeBaselines(options);
  },
};
const usage = `usage: npm run bench -- [--runs N] [--target NAME]... [SECTION...]
The sections are ${Object.keys(sections).join(", ")}.
The targets are ${targets.map(({ name }) => name).join(", ")}.`;

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { runs: { type: "string", default: "3" }, target: { type: "string", multiple: true } },
  });
  const runs = Number(values.runs);
  const named = values.target?.map((name) => targets.find((target) => target.name === name));
  const chosenSections = positionals.length > 0 ? positionals : Object.keys(sections);
  const isKnown = (section) => Object.hasOwn(sections, section);
  if (named?.includes(undefined) || !chosenSections.every(isKnown) || !(runs >= 1)) {
    throw new ScriptError(usage);
  }

  const large = named ?? largeNames.map((name) => targets.find((target) => target.name === name));
  const chosen = named ?? [...large, ...targets.filter((target) => !isLarge(target))];
  const folder = mkdtempSync(join(tmpdir(), "tdlens-bench-"));
  try {
    for (const section of chosenSections) await sections[section]({ chosen, large, runs, folder });
  } finally {
    rmSync(folder, { recursive: true });
  }
  console.log(
    `\nMedians of ${runs}; ${availableParallelism()} cores of ${cpus()[0].model}; Node.js ${process.version}.`,
  );
});

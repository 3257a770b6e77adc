// Times `tdlens patterns --count` beside the native reference, each as a whole process.
import { spawnSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { announce, main, ScriptError } from "../../scripts/lib/process.js";
import { commandLine } from "../../scripts/steps/core.js";
import { referenceProgram } from "../reference/support/reference.js";
import { targets } from "../reference/support/targets.js";

const usage = "usage: npm run bench -- [--runs N] [--all | TARGET...]";
const largeTargets = ["AArch64", "X86", "RISCV", "AMDGPU"];

/** What `-gen-dag-isel` does once every pattern is typed, which tdlens does not do. */
const matcherPhases = [
  "Sort patterns",
  "Convert to matchers",
  "Optimize matchers",
  "Emit matcher table",
  "Write output",
];

function measure(program, args, output) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync("time", ["--format=peak %M", program, ...args], {
    cwd: llvmSourceDir,
    encoding: "utf8",
    stdio: ["ignore", output, "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new ScriptError(`${program} failed:\n${stderr}`);
  return { seconds, megabytes: Number(/peak (\d+)\n$/.exec(stderr)[1]) / 1024, stdout, stderr };
}

function measureReference({ input }) {
  const run = measure(referenceProgram, ["-gen-dag-isel", "--time-phases", ...input], "ignore");
  // Wall time is the last column before a phase's name.
  const wallTime = (phase) =>
    Number(new RegExp(`([\\d.]+) \\( *[\\d.]+%\\) +${phase}$`, "m").exec(run.stderr)[1]);
  return { ...run, seconds: run.seconds - sum(matcherPhases.map(wallTime)) };
}

function measureTdlens({ name, input, patternCount }) {
  const run = measure(process.execPath, [commandLine, "patterns", "--count", ...input], "pipe");
  if (run.stdout !== `${patternCount}\n`) {
    throw new ScriptError(`${name} has ${patternCount} patterns, but tdlens counts ${run.stdout}`);
  }
  return run;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

function median(runs, figure) {
  const sorted = runs.map((run) => run[figure]).sort((left, right) => left - right);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** The two take turns, so that a change in the machine's load falls on both. */
function compare(target, runCount) {
  const [reference, tdlens] = [[], []];
  for (let run = 1; run <= runCount; run++) {
    announce(`${target.name}, run ${run} of ${runCount}`);
    reference.push(measureReference(target));
    tdlens.push(measureTdlens(target));
  }
  const [seconds, megabytes] = ["seconds", "megabytes"].map((figure) =>
    [reference, tdlens].map((runs) => median(runs, figure)),
  );
  return { name: target.name, seconds, megabytes, speedUp: seconds[0] / seconds[1] };
}

function printResults(results, runCount) {
  const headings = [
    "Target",
    "llvm-tblgen, s",
    "tdlens, s",
    "Speed-up",
    "llvm-tblgen, MB",
    "tdlens, MB",
    "Memory share",
  ];
  const rows = results.map(({ name, seconds, megabytes, speedUp }) => [
    name,
    ...seconds.map((value) => value.toFixed(2)),
    `${speedUp.toFixed(2)}x`,
    ...megabytes.map((value) => value.toFixed(0)),
    (megabytes[1] / megabytes[0]).toFixed(2),
  ]);
  const widths = headings.map((_, column) =>
    Math.max(...[headings, ...rows].map((row) => row[column].length)),
  );
  for (const row of [headings, widths.map((width) => "-".repeat(width)), ...rows]) {
    console.log(`| ${row.map((cell, column) => cell.padStart(widths[column])).join(" | ")} |`);
  }
  const mean = Math.exp(sum(results.map(({ speedUp }) => Math.log(speedUp))) / results.length);
  console.log(`\nGeometric mean speed-up: ${mean.toFixed(2)}x`);
  console.log(
    `Medians of ${runCount}; ${availableParallelism()} cores of ${cpus()[0].model}; Node.js ${process.version}.`,
  );
  console.log("llvm-tblgen's time leaves out its matcher phases; its peak memory cannot.");
}

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { runs: { type: "string", default: "3" }, all: { type: "boolean" } },
  });
  const names = positionals.length > 0 ? positionals : largeTargets;
  const chosen = values.all
    ? targets
    : names.map((name) => targets.find((target) => target.name === name));
  const runCount = Number(values.runs);
  if (chosen.includes(undefined) || !Number.isInteger(runCount) || runCount < 1) {
    throw new ScriptError(
      `${usage}\nThe targets are ${targets.map(({ name }) => name).join(", ")}.`,
    );
  }
  printResults(
    chosen.map((target) => compare(target, runCount)),
    runCount,
  );
});

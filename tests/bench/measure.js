// Times whole processes.
import { spawnSync } from "node:child_process";
import { llvmSourceDir } from "../../scripts/lib/paths.js";
import { ScriptError } from "../../scripts/lib/process.js";
import { commandLine } from "../../scripts/steps/core.js";
import { referenceProgram } from "../reference/support/reference.js";

/** What `-gen-dag-isel` does once every pattern is typed, which tdlens does not do. */
const matcherPhases = [
  "Sort patterns",
  "Convert to matchers",
  "Optimize matchers",
  "Emit matcher table",
  "Write output",
];

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export function median(values) {
  const sorted = values.toSorted((left, right) => left - right);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Output is thrown away unless it is to be `kept`. */
export function measure(program, args, { kept = false } = {}) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync("time", ["--format=peak %M", program, ...args], {
    cwd: llvmSourceDir,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: ["ignore", kept ? "pipe" : "ignore", "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new ScriptError(`${program} failed:\n${stderr}`);
  return { seconds, megabytes: Number(/peak (\d+)\n$/.exec(stderr)[1]) / 1024, stdout, stderr };
}

export const measureTdlens = (args, options) =>
  measure(process.execPath, [commandLine, ...args], options);

export const measureReference = (args) => measure(referenceProgram, args);

/** The reference as far as typed patterns. */
export function measureBaseline(input) {
  const run = measureReference(["-gen-dag-isel", "--time-phases", ...input]);
  // Wall time is the last column before a phase's name.
  const wallTime = (phase) =>
    Number(new RegExp(`([\\d.]+) \\( *[\\d.]+%\\) +${phase}$`, "m").exec(run.stderr)[1]);
  return { ...run, seconds: run.seconds - sum(matcherPhases.map(wallTime)) };
}

/** Calls the contenders in turn, so that a change in the machine's load falls on all of them. */
export function race(runs, ...contenders) {
  const rounds = Array.from({ length: runs }, () => contenders.map((contender) => contender()));
  return contenders.map((_, index) => {
    const figures = Object.keys(rounds[0][index]).filter(
      (key) => typeof rounds[0][index][key] === "number",
    );
    return Object.fromEntries(
      figures.map((key) => [key, median(rounds.map((round) => round[index][key]))]),
    );
  });
}

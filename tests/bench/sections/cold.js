import { announce, ScriptError } from "../../../scripts/lib/process.js";
import { baselines, largeTargets } from "../baselines.js";
import { measureBaseline, measureTdlens, race, sum } from "../measure.js";
import { comparison, printTable, ratio } from "../table.js";

function countPatterns({ name, input, patternCount }) {
  const run = measureTdlens(["patterns", "--count", ...input], { kept: true });
  if (run.stdout !== `${patternCount}\n`) {
    throw new ScriptError(`${name} has ${patternCount} patterns, but tdlens counts ${run.stdout}`);
  }
  return run;
}

export function run({ chosen, runs }) {
  const speedUps = [];
  const rows = chosen.map((target) => {
    announce(`Loading ${target.name}`);
    const [reference, tdlens] = race(
      runs,
      () => measureBaseline(target.input),
      () => countPatterns(target),
    );
    baselines.set(target.name, reference);
    if (largeTargets.includes(target)) speedUps.push(reference.seconds / tdlens.seconds);
    return { Target: target.name, ...comparison(reference, tdlens) };
  });
  printTable("`tdlens patterns --count` and llvm-tblgen to types, whole process", rows);
  if (speedUps.length === largeTargets.length) {
    const mean = Math.exp(sum(speedUps.map(Math.log)) / speedUps.length);
    console.log(`\nGeometric mean on the large targets: ${ratio(mean)}`);
  }
}

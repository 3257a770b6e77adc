import { targets } from "../reference/support/targets.js";
import { measureBaseline, race } from "./measure.js";

export const targetNamed = (name) => targets.find((target) => target.name === name);
export const largeTargets = ["AArch64", "X86", "RISCV", "AMDGPU"].map(targetNamed);

/** The baseline's medians by target, so that later sections need not wait for it again. */
export const baselines = new Map();

export function baselineOf(name, input, runs) {
  if (!baselines.has(name)) baselines.set(name, race(runs, () => measureBaseline(input))[0]);
  return baselines.get(name);
}

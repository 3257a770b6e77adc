// Loads one description through the API in a new process, and prints the milliseconds of each phase.
import { loadCore } from "../../dist/lib/index.js";
import { input } from "./input.js";

const phases = { node: performance.now() };
async function timed(phase, work) {
  const start = performance.now();
  const result = await work();
  phases[phase] = performance.now() - start;
  return result;
}

const core = await timed("instantiate", loadCore);
const workspace = await timed("records", () => core.open(input));
await timed("target", () => workspace.buildTarget());
await timed("patterns", () => workspace.buildPatterns());
await timed("count", () => workspace.countPatterns());
console.log(JSON.stringify(phases));

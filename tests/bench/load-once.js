// Loads one description through the API in a new process, and prints the milliseconds of each phase.
import { existsSync, readFileSync } from "node:fs";
import { loadCore } from "../../dist/lib/index.js";

const args = process.argv.slice(2);
const phases = { node: performance.now() };
async function timed(phase, work) {
  const start = performance.now();
  const result = await work();
  phases[phase] = performance.now() - start;
  return result;
}

const core = await timed("instantiate", loadCore);
const workspace = await timed("records", () =>
  core.open({
    mainFile: args.at(-1),
    includeDirs: args.slice(0, -1).filter((arg) => arg !== "-I"),
    readFile: (path) => (existsSync(path) ? readFileSync(path) : undefined),
  }),
);
await timed("target", () => workspace.buildTarget());
await timed("patterns", () => workspace.buildPatterns());
await timed("count", () => workspace.countPatterns());
console.log(JSON.stringify(phases));

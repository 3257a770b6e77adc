import { join } from "node:path";
import { root } from "../../../scripts/lib/paths.js";
import { measure, race } from "../measure.js";
import { printTable } from "../table.js";

export function run({ large, runs }) {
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

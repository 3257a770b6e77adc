import { join } from "node:path";
import { root } from "../../../scripts/lib/paths.js";
import { measure } from "../measure.js";
import { printTable } from "../table.js";

export function run({ large }) {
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

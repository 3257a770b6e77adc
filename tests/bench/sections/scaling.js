import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generatedTarget } from "../generated-target.js";
import { measureTdlens, race } from "../measure.js";
import { printTable, ratio } from "../table.js";

export function run({ runs, folder }) {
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

import { join } from "node:path";
import { announce } from "../../../scripts/lib/process.js";
import { baselineOf } from "../baselines.js";
import { measureReference, measureTdlens, race } from "../measure.js";
import { comparison, printTable } from "../table.js";

export function run({ large, runs, folder }) {
  const counterparts = {
    records: ["--print-records"],
    "emit vt-lists": ["-gen-register-info", "-o", join(folder, "Registers.inc")],
    "emit value-types": ["-gen-vt"],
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

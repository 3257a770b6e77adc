import { announce } from "../../../scripts/lib/process.js";
import { targetsWithCombiners } from "../../reference/support/targets-with-combiners.js";
import { measureReference, measureTdlens, race } from "../measure.js";
import { comparison, printTable } from "../table.js";

export function run({ large, runs }) {
  const chosen = targetsWithCombiners.filter(({ name }) =>
    large.some((each) => each.name === name),
  );
  const rows = chosen.map(({ name, input, combiners }) => {
    announce(`Printing the combiners of ${name}`);
    const options = ["-gen-global-isel-combiner", "-gicombiner-stop-after-parse"];
    const pair = race(
      runs,
      () => measureReference([...options, `-combiners=${combiners}`, ...input]),
      () => measureTdlens(["combines", "--combiners", combiners, ...input]),
    );
    return { Target: name, ...comparison(...pair) };
  });
  if (rows.length === 0) return;
  printTable("`tdlens combines` and -gicombiner-stop-after-parse, on all combiners", rows);
}

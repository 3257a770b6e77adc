// Times tdlens beside the native reference. Each file in `sections` exports a `run`.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { main, ScriptError } from "../../scripts/lib/process.js";
import { targets } from "../reference/support/targets.js";
import { largeTargets, targetNamed } from "./baselines.js";

const files = readdirSync(new URL("sections", import.meta.url));
// `cold` goes first, since the others use its baselines.
const sections = [...new Set(["cold", ...files.map((file) => basename(file, ".js"))])];
const usage = `usage: npm run bench -- [--runs N] [--target NAME]... [SECTION...]
The sections are ${sections.join(", ")}.
The targets are ${targets.map(({ name }) => name).join(", ")}.`;

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { runs: { type: "string", default: "3" }, target: { type: "string", multiple: true } },
  });
  const runs = Number(values.runs);
  const named = values.target?.map(targetNamed);
  const chosenSections = positionals.length > 0 ? positionals : sections;
  const isKnown = (section) => sections.includes(section);
  if (named?.includes(undefined) || !chosenSections.every(isKnown) || !(runs >= 1)) {
    throw new ScriptError(usage);
  }

  const large = named ?? largeTargets;
  const chosen = named ?? [...new Set([...large, ...targets])];
  const folder = mkdtempSync(join(tmpdir(), "tdlens-bench-"));
  try {
    for (const section of chosenSections) {
      const { run } = await import(`./sections/${section}.js`);
      await run({ chosen, large, runs, folder });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  console.log(
    `\nMedians of ${runs}; ${availableParallelism()} cores of ${cpus()[0].model}; Node.js ${process.version}.`,
  );
});

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "vitest";
import { digestOf } from "../../scripts/lib/output.js";
import { llvmSourceDir, root } from "../../scripts/lib/paths.js";
import { expectSamePrograms, expectSameRules } from "./support/combines.js";
import {
  expectSameJson,
  expectSamePatterns,
  expectSameRecords,
  expectSameVtLists,
} from "./support/comparisons.js";
import { runReference } from "./support/reference.js";
import { readTsv } from "./support/tsv.js";

// LLVM's own TableGen tests are read where they lie, and are not part of this project.
const cwd = resolve(root, process.env.TDLENS_LLVM_TESTS || "../shared/llvm-tests");
const commandList = join(cwd, "COMMANDS.tsv");

const comparisons = {
  "print-records": expectSameRecords,
  "dump-json": expectSameJson,
  "gen-dag-isel": expectSamePatterns,
  "gen-register-info": expectSameVtLists,
};
const action = /^--?((?:gen|print|dump)-.*)/;
const referenceOnlyOptions = [
  "--no-warn-on-unused-template-args",
  "-instrument-coverage",
  "-register-info-debug",
];

function compareCombiners(args, contents) {
  const isOption = (arg) => /^-(gen-|gicombiner-|combiners=)/.test(arg);
  const combiners = args.find((arg) => arg.startsWith("-combiners=")).split("=")[1];
  const subject = { input: args.filter((arg) => !isOption(arg)), combiners, cwd, contents };
  const stops = args.includes("-gicombiner-stop-after-parse");
  return stops ? expectSameRules(subject) : expectSamePrograms(subject);
}

if (existsSync(commandList)) {
  const contents = digestOf(cwd);
  for (const { args: command } of readTsv(commandList)) {
    const args = command.split(" ").map((arg) => arg.replace("$LLVM", () => llvmSourceDir));
    const actionName = args.map((arg) => action.exec(arg)?.[1]).find(Boolean) ?? "print-records";
    if (actionName === "gen-global-isel-combiner") {
      test(command, () => compareCombiners(args, contents));
    }
    const compare = comparisons[actionName];
    if (!compare) continue;
    const input = args.filter((arg) => !action.test(arg) && !referenceOnlyOptions.includes(arg));
    test(command, async () => {
      await compare(input, cwd, await runReference(args, { cwd, contents }));
    });
  }
} else {
  console.warn(`LLVM's TableGen tests are SKIPPED: there is no ${commandList}`);
  test.skip("LLVM's TableGen tests");
}

#!/usr/bin/env node
import { existsSync } from "node:fs";
import { version } from "../../package.json";
import { splitArguments, UsageError } from "./arguments.ts";
import type { Command } from "./command.ts";
import { check } from "./commands/check.ts";
import { combines } from "./commands/combines.ts";
import { emit } from "./commands/emit.ts";
import { explain } from "./commands/explain.ts";
import { patterns } from "./commands/patterns.ts";
import { records } from "./commands/records.ts";
import { serve } from "./commands/serve.ts";
import { exitCode, print, printError, printFailure } from "./output.ts";

const commands = new Map<string, Command>(
  Object.entries({ serve, records, patterns, check, explain, combines, emit }),
);

function usage(): string {
  const lines = [...commands.values()].flatMap((command) => command.usage);
  const width = Math.max(...lines.map(([synopsis]) => synopsis.length));
  return `Usage:
${lines.map(([synopsis, purpose]) => `  tdlens ${synopsis.padEnd(width)}  ${purpose}`).join("\n")}

INPUT is FILE.td or --target NAME, with any of:
  -I DIR         look for included files in DIR
  -D NAME        define a macro for the preprocessor

Options:
  --json         print the result as JSON
  -h, --help     print this text
  --version      print the version
`;
}

async function run(argv: string[]): Promise<number> {
  const args = splitArguments(argv);
  const wantsHelp = args.options.has("--help") || args.options.has("-h");
  if (wantsHelp || args.options.has("--version")) {
    print(wantsHelp ? usage() : `tdlens ${version}\n`);
    return exitCode.success;
  }

  const [first = ""] = args.words;
  const isPath = !commands.has(first) && (first.includes("/") || existsSync(first));
  const name = isPath ? "serve" : (args.words.shift() ?? "serve");
  const command = commands.get(name);
  if (!command) throw new UsageError(`unknown command \`${name}\``);
  const stray = [...args.options.keys()].find((option) => !command.options.includes(option));
  if (stray) throw new UsageError(`\`${name}\` does not take \`${stray}\``);
  return command.run(args);
}

async function main(): Promise<number> {
  try {
    return await run(process.argv.slice(2));
  } catch (error) {
    if (error instanceof UsageError) {
      printFailure(`${error.message}\nRun \`tdlens --help\` for the commands.`);
      return exitCode.usage;
    }
    printError(`tdlens: internal error: ${error instanceof Error ? error.stack : error}\n`);
    return exitCode.internal;
  }
}

// All output is written by now, and a natural exit would wait for V8's background compilation.
process.exit(await main());

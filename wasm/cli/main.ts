#!/usr/bin/env node
import { version } from "../../package.json";
import { type Command, parseCommand, UsageError, usage } from "./arguments.ts";
import { runCheck } from "./check.ts";
import { runExplain } from "./explain.ts";
import { exitCode, print, printError, printFailure } from "./output.ts";
import { runReport } from "./report.ts";
import { serve } from "./serve.ts";

async function run(command: Command): Promise<number> {
  switch (command.name) {
    case "help":
      print(usage);
      return exitCode.success;
    case "version":
      print(`tdlens ${version}\n`);
      return exitCode.success;
    case "explain":
      return runExplain(command.subject, command.json, command.input);
    case "serve":
      return serve(command.port);
    case "check":
      return runCheck(command.json, command.input);
    case "report":
      return runReport(command.report, command.json, command.input);
  }
}

async function main(): Promise<number> {
  try {
    return await run(parseCommand(process.argv.slice(2)));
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

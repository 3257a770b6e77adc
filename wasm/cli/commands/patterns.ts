import type { InstructionFlags } from "tdlens";
import { type Arguments, inputOptions, UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import { print } from "../output.ts";
import { type Reporter, runReport } from "../report.ts";

function formatFlags(instruction: InstructionFlags): string {
  const flags = (["mayLoad", "mayStore", "hasSideEffects"] as const).filter(
    (flag) => instruction[flag],
  );
  return `${[`${instruction.name}:`, ...flags].join(" ")}\n`;
}

function printerFor({ options }: Arguments): Reporter["print"] {
  if (options.has("--count") && options.has("--flags")) {
    throw new UsageError("give either `--count` or `--flags`");
  }
  if (options.has("--count")) return (workspace) => print(`${workspace.countPatterns()}\n`);
  if (!options.has("--flags")) return (workspace, json) => workspace.printPatterns(json, print);
  return (workspace, json) => {
    const instructions = workspace.instructionFlags();
    print(json ? `${JSON.stringify(instructions)}\n` : instructions.map(formatFlags).join(""));
  };
}

export const patterns: Command = {
  usage: [
    ["patterns INPUT", "print each pattern with its types"],
    ["patterns INPUT --count", "print the number of distinct patterns"],
    ["patterns INPUT --flags", "print each instruction's mayLoad, mayStore and hasSideEffects"],
  ],
  options: [...inputOptions, "--json", "--count", "--flags"],
  run: (args) =>
    runReport({ build: (workspace) => workspace.buildPatterns(), print: printerFor(args) }, args),
};

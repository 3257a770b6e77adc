import { inputOptions } from "../arguments.ts";
import type { Command } from "../command.ts";
import { print } from "../output.ts";
import { runReport } from "../report.ts";

export const records: Command = {
  usage: [["records INPUT", "print the records, as llvm-tblgen --print-records does"]],
  options: [...inputOptions, "--json"],
  run: (args) =>
    runReport({ print: (workspace, json) => workspace.printRecords(json, print) }, args),
};

import type { GeneratedTable } from "tdlens";
import { printDiagnostics } from "../diagnostics.ts";
import { exitCode, print } from "../output.ts";
import type { Emitter } from "../report.ts";

function printTable({ text, errors }: GeneratedTable): void {
  printDiagnostics(errors);
  if (errors.length > 0) process.exit(exitCode.failure);
  print(text);
}

export const tableEmitters: Record<string, Emitter> = {
  "vt-lists": {
    purpose: "print VTLists and RegClassInfos, as -gen-register-info does",
    build: (workspace) => workspace.buildTarget(),
    print: (workspace) => printTable(workspace.vtLists()),
  },
  "value-types": {
    purpose: "print the value types, as -gen-vt does",
    print: (workspace) => printTable(workspace.valueTypeTable()),
  },
};

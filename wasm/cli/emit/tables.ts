import type { Diagnostic, GeneratedTable } from "tdlens";
import { print } from "../output.ts";
import type { Emitter } from "../report.ts";

function printTable({ text, errors }: GeneratedTable): Diagnostic[] {
  if (errors.length === 0) print(text);
  return errors;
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

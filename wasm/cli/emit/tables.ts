import { print } from "../output.ts";
import type { Emitter } from "../report.ts";

export const tableEmitters: Record<string, Emitter> = {
  "vt-lists": {
    purpose: "print the VTLists table of -gen-register-info",
    build: (workspace) => workspace.buildTarget(),
    print: (workspace) => print(workspace.vtLists()),
  },
};

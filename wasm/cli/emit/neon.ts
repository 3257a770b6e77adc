import { print } from "../output.ts";
import type { Emitter } from "../report.ts";

function emitterOf(name: string): Emitter {
  const header = name.replace("-", "_");
  return {
    purpose: `print ${header}.h, as -gen-${name} does`,
    build: (workspace) => workspace.buildNeon(),
    print(workspace) {
      workspace.printNeonHeader(header, print);
    },
  };
}

export const neonEmitters: Record<string, Emitter> = Object.fromEntries(
  ["arm-neon", "arm-fp16", "arm-bf16"].map((name) => [name, emitterOf(name)]),
);

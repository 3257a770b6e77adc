import { inputOptions, UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import { neonEmitters } from "../emit/neon.ts";
import { tableEmitters } from "../emit/tables.ts";
import { runReport } from "../report.ts";

const emitters = new Map(Object.entries({ ...tableEmitters, ...neonEmitters }));

export const emit: Command = {
  usage: [...emitters].map(([name, { purpose }]) => [`emit ${name} INPUT`, purpose]),
  options: inputOptions,
  run(args) {
    const emitter = emitters.get(args.words.shift() ?? "");
    if (emitter) return runReport(emitter, args);
    const names = [...emitters.keys()].map((name) => `\`${name}\``);
    throw new UsageError(`\`emit\` can print ${names.join(", ")}`);
  },
};

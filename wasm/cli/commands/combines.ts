import { UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";

export const combines: Command = {
  usage: [],
  options: [],
  run: () => Promise.reject(new UsageError("unknown command `combines`")),
};

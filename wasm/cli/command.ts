import type { Arguments } from "./arguments.ts";

/** A way to call tdlens, and what it does. */
export type UsageLine = [synopsis: string, purpose: string];

export interface Command {
  usage: UsageLine[];
  /** Any other is wrong usage. */
  options: string[];
  /** Returns the exit code. */
  run(args: Arguments): Promise<number>;
}

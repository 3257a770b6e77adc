import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { commandLine } from "../../scripts/steps/core.js";

/** Starts the built command line. */
export function spawnTdlens(args, options = {}) {
  return spawn(process.execPath, [commandLine, ...args], {
    stdio: ["ignore", "pipe", "pipe"],
    ...options,
  });
}

/** Runs it to its end. `stdout` is whatever `consume` makes of that stream. */
export async function runTdlens(args, { consume = text, ...options } = {}) {
  const child = spawnTdlens(args, options);
  const [[status], stdout, stderr] = await Promise.all([
    once(child, "close"),
    consume(child.stdout),
    text(child.stderr),
  ]);
  return { status, stdout, stderr };
}

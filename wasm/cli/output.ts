import { writeSync } from "node:fs";

export const exitCode = { success: 0, failure: 1, usage: 2, internal: 70 } as const;

const standardOutput = 1;
const standardError = 2;
const neverNotified = new Int32Array(new SharedArrayBuffer(4));

/**
 * Blocks until all is written. The core prints hundreds of megabytes without returning to the event
 * loop, so a stream would have to hold them all.
 */
function writeFully(descriptor: number, data: Uint8Array | string): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") Atomics.wait(neverNotified, 0, 0, 1);
      else if (descriptor === standardError) return;
      // The reader has seen enough, as `head` does.
      else if (code === "EPIPE") process.exit(exitCode.success);
      else {
        printFailure(`cannot write the output: ${message}`);
        process.exit(exitCode.failure);
      }
    }
  }
}

export function print(data: Uint8Array | string): void {
  writeFully(standardOutput, data);
}

export function printError(text: string): void {
  writeFully(standardError, text);
}

export function printFailure(message: string): void {
  printError(`tdlens: error: ${message}\n`);
}

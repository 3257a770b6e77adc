import { spawn } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { llvmCacheDir, llvmSourceDir, llvmVersion } from "../../../scripts/lib/paths.js";
import { capture } from "../../../scripts/lib/process.js";

export const referenceProgram = "llvm-tblgen-22";

const resultsFolder = join(llvmCacheDir, "reference");
const version = /version (\S+)/.exec(capture(referenceProgram, ["--version"]))[1];
if (version !== llvmVersion) {
  throw new Error(`${referenceProgram} is version ${version}, but the source is ${llvmVersion}`);
}

/** Signals by which the reference crashes on a mistake. Any other says nothing about the input. */
const crashSignals = ["SIGABRT", "SIGBUS", "SIGFPE", "SIGILL", "SIGSEGV", "SIGTRAP"];

async function record(args, cwd, entry) {
  await mkdir(resultsFolder, { recursive: true });
  const draft = `${entry}.${randomUUID()}`;
  const env = { ...process.env, LLVM_DISABLE_SYMBOLIZATION: "1" };
  const child = spawn(referenceProgram, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const hash = createHash("sha256");
  child.stdout.on("data", (chunk) => hash.update(chunk));
  const [[status, signal], stderr] = await Promise.all([
    once(child, "close"),
    text(child.stderr),
    pipeline(child.stdout, createGzip({ level: 1 }), createWriteStream(draft)),
  ]);
  if (signal && !crashSignals.includes(signal)) {
    throw new Error(`${referenceProgram} was ended by ${signal}`);
  }
  await rename(draft, `${entry}.gz`);
  await writeFile(
    draft,
    JSON.stringify({ accepted: status === 0, stderr, digest: hash.digest("hex") }),
  );
  await rename(draft, `${entry}.json`);
}

/**
 * What the reference does with `args`. It is slow, so its answer is kept. `contents` must tell
 * apart different files that may be read under the same arguments.
 */
export async function runReference(args, { cwd = llvmSourceDir, contents = cwd } = {}) {
  const key = createHash("sha256").update(JSON.stringify([version, args, contents]));
  const entry = join(resultsFolder, key.digest("hex"));
  if (!existsSync(`${entry}.json`)) await record(args, cwd, entry);
  return {
    ...JSON.parse(await readFile(`${entry}.json`, "utf8")),
    output: () => createReadStream(`${entry}.gz`).pipe(createGunzip({ chunkSize: 1 << 20 })),
  };
}

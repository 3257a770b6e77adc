import { spawn } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import {
  llvmCacheDir,
  llvmSourceDir,
  llvmVersion,
  oldestLlvmVersion,
} from "../../../scripts/lib/paths.js";
import { capture } from "../../../scripts/lib/process.js";

export const referenceProgram = "llvm-tblgen-22";
export const clangReferenceProgram = "clang-tblgen-22";
export const oldestReferenceProgram = "llvm-tblgen-19";

const resultsFolder = join(llvmCacheDir, "reference");

const checkedPrograms = new Set();

function checkVersion(program) {
  if (checkedPrograms.has(program)) return;
  const version = /version (\S+)/.exec(capture(program, ["--version"]))[1];
  const expected = program === oldestReferenceProgram ? oldestLlvmVersion : llvmVersion;
  if (version !== expected) {
    throw new Error(`${program} is version ${version}, but the source is ${expected}`);
  }
  checkedPrograms.add(program);
}
checkVersion(referenceProgram);

/** Signals by which the reference crashes on a mistake. Any other says nothing about the input. */
const crashSignals = ["SIGABRT", "SIGBUS", "SIGFPE", "SIGILL", "SIGSEGV", "SIGTRAP", "SIGXCPU"];

/** Some mistakes send the reference round in circles. A bound on processor time ignores load. */
function commandOf({ program, args, cpuSeconds }) {
  if (!cpuSeconds) return [program, args];
  return [
    "sh",
    ["-c", `ulimit -c 0; ulimit -S -t ${cpuSeconds}; exec "$@"`, "sh", program, ...args],
  ];
}

async function record(call, cwd, entry) {
  const { program } = call;
  checkVersion(program);
  await mkdir(resultsFolder, { recursive: true });
  const draft = `${entry}.${randomUUID()}`;
  const env = { ...process.env, LLVM_DISABLE_SYMBOLIZATION: "1" };
  const child = spawn(...commandOf(call), { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const hash = createHash("sha256");
  child.stdout.on("data", (chunk) => hash.update(chunk));
  const [[status, signal], stderr] = await Promise.all([
    once(child, "close"),
    text(child.stderr),
    pipeline(child.stdout, createGzip({ level: 1 }), createWriteStream(draft)),
  ]);
  if (signal && !crashSignals.includes(signal)) {
    throw new Error(`${program} was ended by ${signal}`);
  }
  await rename(draft, `${entry}.gz`);
  await writeFile(
    draft,
    JSON.stringify({
      accepted: status === 0,

      stderr,
      digest: hash.digest("hex"),
    }),
  );
  await rename(draft, `${entry}.json`);
}

/**
 * What the reference does with `args`. It is slow, so its answer is kept. `contents` must tell
 * apart different files that may be read under the same arguments.
 */
export async function runReference(args, options = {}) {
  const { program = referenceProgram, cwd = llvmSourceDir, contents = cwd, cpuSeconds } = options;
  const question = [
    llvmVersion,
    args,
    contents,
    ...(program === referenceProgram ? [] : [program]),
  ];
  const key = createHash("sha256").update(JSON.stringify(question));
  const entry = join(resultsFolder, key.digest("hex"));
  if (!existsSync(`${entry}.json`)) await record({ program, args, cpuSeconds }, cwd, entry);
  return {
    ...JSON.parse(await readFile(`${entry}.json`, "utf8")),
    output: () => createReadStream(`${entry}.gz`).pipe(createGunzip({ chunkSize: 1 << 20 })),
  };
}

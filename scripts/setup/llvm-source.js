import {
  createWriteStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { ensureOutput, filesUnder } from "../lib/output.js";
import { llvmSourceDir, llvmVersion } from "../lib/paths.js";
import { announce, findProgram, run, ScriptError } from "../lib/process.js";
import { ensureSystemPackages } from "./system-packages.js";

/** All that is unpacked: Support, and the `.td` files that are bundled or tested. */
const members = [
  "llvm/LICENSE.TXT",
  "llvm/include/*",
  "llvm/lib/Support/*",
  "llvm/lib/Target/*.td",
  "llvm/lib/Target/*/CMakeLists.txt",
  "clang/include/*.td",
  "mlir/include/*.td",
];

/**
 * Downloads through a private copy of apt's sources, which needs no rights.
 * @param {string} folder
 */
async function downloadFromDebian(folder) {
  for (const name of ["sources", "lists/partial", "cache"]) {
    mkdirSync(join(folder, name), { recursive: true });
  }
  for (const file of ["/etc/apt/sources.list", "/etc/apt/sources.list.d"].flatMap(filesUnder)) {
    const entries = readFileSync(file, "utf8")
      .replace(/^deb /gm, "deb-src ")
      .replace(/^Types:.*/gm, "Types: deb-src");
    writeFileSync(join(folder, "sources", basename(file)), entries);
  }
  const options = [
    "Dir::Etc::SourceList=/dev/null",
    `Dir::Etc::SourceParts=${folder}/sources`,
    `Dir::State::Lists=${folder}/lists`,
    `Dir::Cache=${folder}/cache`,
  ].flatMap((option) => ["-o", option]);
  // A third party's repository may have no source index; only the download has to succeed.
  await run("apt-get", [...options, "update"], { quiet: true }).catch(() => {});
  const [major] = llvmVersion.split(".");
  await run("apt-get", [...options, "source", "--download-only", `llvm-toolchain-${major}`], {
    cwd: folder,
  }).catch(() => {});
  const archive = readdirSync(folder).find((name) => name.endsWith(`_${llvmVersion}.orig.tar.xz`));
  return archive && join(folder, archive);
}

/** @param {string} folder */
async function downloadRelease(folder) {
  const name = `llvm-project-${llvmVersion}.src.tar.xz`;
  const url = `https://github.com/llvm/llvm-project/releases/download/llvmorg-${llvmVersion}/${name}`;
  announce(`Downloading ${url}`);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || !response.body) {
    throw new ScriptError(
      `cannot download LLVM ${llvmVersion}; set LLVM_SOURCE_DIR to a checkout of that version`,
    );
  }
  await pipeline(response.body, createWriteStream(join(folder, name)));
  return join(folder, name);
}

export async function ensureLlvmSource() {
  if (process.env.LLVM_SOURCE_DIR) {
    if (existsSync(join(llvmSourceDir, "llvm/include/llvm/Target/Target.td"))) return;
    throw new ScriptError(`LLVM_SOURCE_DIR is not the root of llvm-project: ${llvmSourceDir}`);
  }
  const title = `Fetching the source of LLVM ${llvmVersion} (200 MB)`;
  await ensureOutput({ folder: llvmSourceDir, inputs: members, title }, async () => {
    await ensureSystemPackages("xz-utils");
    const downloads = join(llvmSourceDir, "downloads");
    mkdirSync(downloads);
    const archive =
      (findProgram("apt-get") && (await downloadFromDebian(downloads))) ||
      (await downloadRelease(downloads));
    announce("Unpacking it");
    // GNU tar must be told to expand patterns; BSD tar always does, and has no such option.
    const wildcards = process.platform === "linux" ? ["--wildcards"] : [];
    const top = basename(archive).replace(/(\.orig)?\.tar\.xz$/, "");
    const patterns = members.map((member) => `${top}/${member}`);
    await run(
      "tar",
      ["-xf", archive, "--no-same-owner", "--strip-components=1", ...wildcards, ...patterns],
      {
        cwd: llvmSourceDir,
        env: { XZ_OPT: "--threads=0" },
      },
    );
    rmSync(downloads, { recursive: true });
  });
}

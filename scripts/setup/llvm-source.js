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
import {
  llvmSourceDir,
  llvmVersion,
  oldestLlvmSourceDir,
  oldestLlvmVersion,
} from "../lib/paths.js";
import { announce, findProgram, run, ScriptError } from "../lib/process.js";
import { ensureSystemPackages } from "./system-packages.js";

/** Support, and the `.td` files that are bundled or tested. */
const currentMembers = [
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
 * @param {string} version
 * @param {string} folder
 */
async function downloadFromDebian(version, folder) {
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
  const [major] = version.split(".");
  await run("apt-get", [...options, "source", "--download-only", `llvm-toolchain-${major}`], {
    cwd: folder,
  }).catch(() => {});
  const archive = readdirSync(folder).find((name) => name.endsWith(`_${version}.orig.tar.xz`));
  return archive && join(folder, archive);
}

/**
 * @param {string} version
 * @param {string} folder
 */
async function downloadRelease(version, folder) {
  const name = `llvm-project-${version}.src.tar.xz`;
  const url = `https://github.com/llvm/llvm-project/releases/download/llvmorg-${version}/${name}`;
  announce(`Downloading ${url}`);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || !response.body) {
    const remedy =
      version === llvmVersion ? "; set LLVM_SOURCE_DIR to a checkout of that version" : "";
    throw new ScriptError(`cannot download LLVM ${version}${remedy}`);
  }
  await pipeline(response.body, createWriteStream(join(folder, name)));
  return join(folder, name);
}

/**
 * @param {string} version
 * @param {string} folder
 * @param {string[]} members All that is unpacked.
 */
async function fetchSource(version, folder, members) {
  const title = `Fetching the source of LLVM ${version} (up to 200 MB)`;
  await ensureOutput({ folder, inputs: members, title }, async () => {
    await ensureSystemPackages("xz-utils");
    const downloads = join(folder, "downloads");
    mkdirSync(downloads);
    const archive =
      (findProgram("apt-get") && (await downloadFromDebian(version, downloads))) ||
      (await downloadRelease(version, downloads));
    announce("Unpacking it");
    // GNU tar must be told to expand patterns; BSD tar always does, and has no such option.
    const wildcards = process.platform === "linux" ? ["--wildcards"] : [];
    const top = basename(archive).replace(/(\.orig)?\.tar\.xz$/, "");
    const patterns = members.map((member) => `${top}/${member}`);
    await run(
      "tar",
      ["-xf", archive, "--no-same-owner", "--strip-components=1", ...wildcards, ...patterns],
      {
        cwd: folder,
        env: { XZ_OPT: "--threads=0" },
      },
    );
    rmSync(downloads, { recursive: true });
  });
}

export async function ensureLlvmSource() {
  if (process.env.LLVM_SOURCE_DIR) {
    if (existsSync(join(llvmSourceDir, "llvm/include/llvm/Target/Target.td"))) return;
    throw new ScriptError(`LLVM_SOURCE_DIR is not the root of llvm-project: ${llvmSourceDir}`);
  }
  await fetchSource(llvmVersion, llvmSourceDir, currentMembers);
}

export async function ensureOldestLlvmSource() {
  await fetchSource(oldestLlvmVersion, oldestLlvmSourceDir, [
    "llvm/include/*.td",
    "llvm/lib/Target/*.td",
  ]);
}

// Bundles LLVM's descriptions as compressed source. wasm/src/pack.ts reads the format.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { digestOf, ensureOutput, filesUnder } from "../lib/output.js";
import { buildDir, distDir, llvmSourceDir, root } from "../lib/paths.js";

export const packsDir = join(distDir, "packs");

const libraryDir = "llvm/include";
const targetsDir = "llvm/lib/Target";
const toyDir = "web/toy";
const neonDir = "clang/include/clang/Basic";
const neonNames = ["arm_neon", "arm_fp16", "arm_bf16"];
const neonFiles = [...neonNames, "arm_neon_incl", "arm_immcheck_incl"].map(
  (name) => `${neonDir}/${name}.td`,
);

/** @typedef {{ path: string, bytes: Buffer }} File */

/**
 * @param {string} base
 * @param {string} folder
 * @returns {File[]}
 */
function readTableGenFiles(base, folder) {
  return filesUnder(join(base, folder))
    .filter((file) => file.endsWith(".td"))
    .map((file) => ({ path: relative(base, file), bytes: readFileSync(file) }));
}

/** @param {File[]} files */
export function packOf(files) {
  const sizes = JSON.stringify(files.map(({ path, bytes }) => [path, bytes.length]));
  const contents = Buffer.concat([Buffer.from(`${sizes}\n`), ...files.map(({ bytes }) => bytes)]);
  return gzipSync(contents, { level: 9 });
}

/**
 * Writes the files under `folder` as one pack, and returns its name.
 * @param {string} folder
 * @param {File[]} allFiles
 */
function writePack(folder, allFiles) {
  const files = allFiles.filter(({ path }) => path.startsWith(`${folder}/`));
  // Not `.gz`, which some servers would send as an encoding for the browser to undo.
  const name = `${basename(folder)}.pack`;
  writeFileSync(join(packsDir, name), packOf(files));
  return name;
}

/** @param {File} file */
function definesTarget({ bytes }) {
  return /^def\s+\w+\s*:\s*Target\b/m.test(bytes.toString());
}

/** @param {File} file */
function includesOf({ path, bytes }) {
  const names = bytes.toString().matchAll(/^include "(.*)"/gm);
  return Array.from(names, ([, name]) => `${dirname(path)}/${name}`);
}

/**
 * Some targets keep their combiners out of the main file, and have another file include both. That
 * one also adds patterns that only GlobalISel uses, so this makes a file of just the two includes.
 * @param {string} mainFile
 * @param {File[]} files
 * @returns {File | undefined}
 */
function fileWithCombiners(mainFile, files) {
  const combinerFiles = files
    .filter(({ path }) => dirname(path) === dirname(mainFile))
    .map(includesOf)
    .filter((included) => included.includes(mainFile))
    .flat()
    .filter((name) =>
      files.some(({ path, bytes }) => path === name && bytes.includes("GICombiner<")),
    );
  if (combinerFiles.length === 0) return undefined;
  const lines = [
    "// Made by tdlens: the target, and then the combiners that its main file leaves out.",
    ...[...new Set([mainFile, ...combinerFiles])].map((path) => `include "${basename(path)}"`),
  ];
  return {
    path: mainFile.replace(/\.td$/, "WithCombiners.td"),
    bytes: Buffer.from(`${lines.join("\n")}\n`),
  };
}

/** Clang's NEON descriptions, which include nothing of LLVM's library. */
function packNeon() {
  const files = neonFiles.map((path) => ({ path, bytes: readFileSync(join(llvmSourceDir, path)) }));
  const packs = [writePack(neonDir, files)];
  return neonNames.map((name) => ({
    name,
    mainFile: `${neonDir}/${name}.td`,
    includeDirs: [neonDir],
    packs,
  }));
}

async function writePacks() {
  const library = {
    pack: writePack(libraryDir, readTableGenFiles(llvmSourceDir, libraryDir)),
    includeDir: libraryDir,
  };
  const files = [
    ...readTableGenFiles(llvmSourceDir, targetsDir),
    ...readTableGenFiles(root, toyDir),
  ];
  const mainFiles = files.filter(definesTarget).map(({ path }) => path);
  const withCombiners = new Map(mainFiles.map((path) => [path, fileWithCombiners(path, files)]));
  files.push(...[...withCombiners.values()].filter((file) => file !== undefined));
  const folders = new Set(mainFiles.map((path) => dirname(path)));
  /** @type {import("../../wasm/src/pack.ts").Description[]} */
  const descriptions = [...folders].flatMap((folder) => {
    const packs = [library.pack, writePack(folder, files)];
    return mainFiles
      .filter((mainFile) => dirname(mainFile) === folder)
      .map((mainFile) => ({
        name: basename(mainFile, ".td"),
        mainFile,
        withCombiners: withCombiners.get(mainFile)?.path,
        includeDirs: [libraryDir, folder],
        packs,
      }));
  });
  descriptions.sort((left, right) => left.name.localeCompare(right.name, "en"));
  descriptions.push(...packNeon());

  /** @type {import("../../wasm/src/pack.ts").PackIndex} */
  const index = { library, descriptions };
  writeFileSync(join(packsDir, "index.json"), JSON.stringify(index));
  copyFileSync(join(llvmSourceDir, "llvm/LICENSE.TXT"), join(packsDir, "LICENSE.TXT"));
}

export async function buildPacks() {
  const sources = [libraryDir, targetsDir]
    .flatMap((folder) => filesUnder(join(llvmSourceDir, folder)))
    .filter((file) => file.endsWith(".td"))
    .concat(neonFiles.map((path) => join(llvmSourceDir, path)));
  const inputs = [digestOf(fileURLToPath(import.meta.url), join(root, toyDir), ...sources)];
  const stamp = join(buildDir, "packs.stamp");
  await ensureOutput(
    { folder: packsDir, stamp, inputs, title: "Packing the descriptions" },
    writePacks,
  );
}

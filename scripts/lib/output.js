import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { withLock } from "./lock.js";
import { announce } from "./process.js";

/**
 * The files at or under `path`, in a stable order.
 * @param {string} path
 * @returns {string[]}
 */
export function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * A digest of the contents of files and folders, wherever they lie.
 * @param {string[]} paths
 */
export function digestOf(...paths) {
  const hash = createHash("sha256");
  for (const path of paths) {
    for (const file of filesUnder(path)) {
      hash.update(file.slice(path.length)).update(readFileSync(file));
    }
  }
  return hash.digest("hex");
}

/**
 * Has `make` fill `folder` from empty, unless a finished run already did so from the same inputs.
 * The stamp is written last, so an interrupted run's work is never trusted.
 * @param {{ folder: string, inputs: unknown[], title: string, stamp?: string }} output
 * @param {() => Promise<void>} make
 */
export async function ensureOutput({ folder, inputs, title, stamp = `${folder}.stamp` }, make) {
  const wanted = JSON.stringify(inputs);
  const isCurrent = () =>
    existsSync(folder) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted;
  if (isCurrent()) return;
  await withLock(stamp, async () => {
    if (isCurrent()) return;
    announce(title);
    rmSync(stamp, { force: true });
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    await make();
    writeFileSync(stamp, wanted);
  });
}

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "../lib/lock.js";
import { buildDir, root } from "../lib/paths.js";
import { announce, run } from "../lib/process.js";

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesOf(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

function isInstalled() {
  // npm writes this list last, so an interrupted installation has none.
  const installed = packagesOf(join(root, "node_modules/.package-lock.json"));
  return Object.entries(packagesOf(join(root, "package-lock.json"))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export async function ensureNpmPackages() {
  await withLock(join(buildDir, "npm"), async () => {
    if (isInstalled()) return;
    announce("Installing npm packages");
    // Under `npm install --global`, this run would inherit that option.
    await run("npm", ["ci", "--global=false", "--include=dev", "--no-audit", "--no-fund"]);
  });
}

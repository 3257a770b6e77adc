import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "../lib/lock.js";
import { digestOf } from "../lib/output.js";
import { buildDir, root } from "../lib/paths.js";
import { announce, run } from "../lib/process.js";

export async function ensureNpmPackages() {
  const stamp = join(root, "node_modules/.tdlens-stamp");
  const lockFile = join(root, "package-lock.json");
  await withLock(join(buildDir, "npm"), async () => {
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === digestOf(lockFile)) return;
    announce("Installing npm packages");
    await run("npm", ["install", "--no-save", "--include=dev", "--no-audit", "--no-fund"]);
    writeFileSync(stamp, digestOf(lockFile));
  });
}

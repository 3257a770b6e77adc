import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { announce } from "./process.js";

const renewalMs = 2_000;
const expiryMs = 60_000;

/**
 * A killed run leaves its claim behind. The expiry covers the reuse of its process id.
 * @param {string} folder
 * @param {number} pid
 */
function isLiveClaim(folder, pid) {
  try {
    process.kill(pid, 0);
    return Date.now() - statSync(join(folder, String(pid))).mtimeMs < expiryMs;
  } catch {
    return false;
  }
}

/**
 * Runs `work` while no other process works on `path`. Each contender files a claim and then looks
 * for others, so two can both back off but never both go on.
 * @param {string} path
 * @param {() => Promise<void>} work
 */
export async function withLock(path, work) {
  const folder = `${path}.lock`;
  const claim = join(folder, String(process.pid));
  mkdirSync(folder, { recursive: true });
  for (let attempt = 0; ; attempt++) {
    writeFileSync(claim, "");
    const rival = readdirSync(folder)
      .map(Number)
      .find((pid) => pid !== process.pid && isLiveClaim(folder, pid));
    if (rival === undefined) break;
    rmSync(claim);
    if (attempt === 0) announce(`Waiting for process ${rival} to finish with ${path}`);
    await sleep(200 + 600 * Math.random());
  }
  const renewal = setInterval(() => writeFileSync(claim, ""), renewalMs);
  try {
    await work();
  } finally {
    clearInterval(renewal);
    rmSync(claim, { force: true });
  }
}

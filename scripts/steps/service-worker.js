import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { digestOf, filesUnder } from "../lib/output.js";
import { root } from "../lib/paths.js";

const digestLength = 16;

/** @param {string} siteDir */
export function siteFiles(siteDir) {
  return filesUnder(siteDir).map((file) => relative(siteDir, file));
}

/**
 * It lists every other file of the site, so it must be written last.
 * @param {string} siteDir
 * @param {string[]} essentials
 */
export async function writeServiceWorker(siteDir, essentials) {
  const digests = siteFiles(siteDir).map((path) => {
    const hash = createHash("sha256").update(readFileSync(join(siteDir, path)));
    return [path, hash.digest("hex").slice(0, digestLength)];
  });
  /** @type {import("../../web/service-worker/release.ts").Release} */
  const release = {
    id: digestOf(siteDir).slice(0, digestLength),
    digests: Object.fromEntries(digests),
    essentials,
  };
  const { build } = await import("rolldown");
  await build({
    input: join(root, "web/service-worker/main.ts"),
    output: {
      file: join(siteDir, "service-worker.js"),
      format: "iife",
      intro: `const release = ${JSON.stringify(release)};`,
    },
  });
}

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { filesUnder } from "../lib/output.js";
import { docsDir } from "../lib/paths.js";
import { diagnosticPages } from "./diagnostic-pages.js";

/**
 * `path` is relative to docs/, where a generated page has no file.
 * @typedef {{ path: string, markdown: string }} Page
 */

/** GitHub shows this one under the folder's files, and the site as its index. */
export const frontPage = "README.md";

/** @returns {Page[]} */
export function writtenPages() {
  return filesUnder(docsDir)
    .filter((file) => file.endsWith(".md"))
    .map((file) => ({ path: relative(docsDir, file), markdown: readFileSync(file, "utf8") }));
}

export function allPages() {
  return [...writtenPages(), ...diagnosticPages()];
}

/** @param {string} markdown */
export function titleOf(markdown) {
  return /^# (.*)/m.exec(markdown)?.[1]?.replaceAll("`", "") ?? "";
}

/**
 * Where a file goes in the built manual. Both paths are relative to the manual's top.
 * @param {string} path
 */
export function builtPath(path) {
  if (path.startsWith("../")) return `source/${path.slice("../".length)}.txt`;
  return path
    .replace(/README\.md$/, "index.md")
    .replace(/^diagnostics\/?$/, "diagnostics/index.md")
    .replace(/\.(md|td)$/, ".html");
}

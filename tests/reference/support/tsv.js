import { readFileSync } from "node:fs";

/** The rows of a tab-separated file, keyed by its header. */
export function readTsv(path) {
  const [header, ...rows] = readFileSync(path, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}

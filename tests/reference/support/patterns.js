import { expect } from "vitest";

const shownDifferences = 5;

/** The distinct patterns in the comments of `-gen-dag-isel`, each as tdlens prints one. */
export function patternsInSelector(selector) {
  const comments = selector.matchAll(/\/\/ (Src: .*)\n *\/\/ (Dst: .*)/g);
  return new Set(Array.from(comments, ([, source, result]) => `${source}\n${result}\n`));
}

export function withoutComplexity(pattern) {
  return pattern.replace(/ - Complexity = -?\d+\n/, "\n");
}

/** Splits what `tdlens patterns` printed, which must be distinct patterns and nothing else. */
export function splitPatterns(output) {
  const patterns = output.match(/^Src: .* - Complexity = -?\d+\nDst: .*\n/gm) ?? [];
  expect(patterns.join("").length, "the length of the well-formed output").toBe(output.length);
  const distinct = new Set(patterns);
  expect(distinct.size, "the number of distinct patterns").toBe(patterns.length);
  return distinct;
}

/** Compares two collections of strings, which may be huge, and shows how they first differ. */
export function expectSameSet(actual, expected) {
  const [actualSet, expectedSet] = [new Set(actual), new Set(expected)];
  const missing = [...expectedSet].filter((entry) => !actualSet.has(entry));
  const extra = [...actualSet].filter((entry) => !expectedSet.has(entry));
  if (missing.length + extra.length === 0) return;
  const list = (entries) => entries.sort().slice(0, shownDifferences).join("\n");
  expect.fail(
    `${missing.length} missing:\n${list(missing)}\n\n${extra.length} extra:\n${list(extra)}`,
  );
}

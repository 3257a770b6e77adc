import { expect, test } from "vitest";
import { merge } from "../../web/src/text/merge.ts";
import { docOf } from "../../web/src/text/revision.ts";
import { reconcile } from "../../web/src/workspaces/reconcile.ts";
import { lineSource } from "./edits.js";

function merged(base, mine, theirs) {
  const { doc, isClean } = merge(docOf(base), docOf(mine), docOf(theirs));
  return [doc.toString(), isClean];
}

test("edits to different lines join", () => {
  expect(merged("a\nb\nc", "A\nb\nc", "a\nB\nc")).toEqual(["A\nB\nc", true]);
});

test("edits to one line are both kept", () => {
  expect(merged("a\nb\nc", "a\nb1\nc", "a\n2b\nc")).toEqual([
    "a\nb1\n// Changed elsewhere at the same time, to:\n// 2b\nc",
    false,
  ]);
});

test("a merge with no edit, or with the same edit, is that edit", () => {
  const { lines, edited } = lineSource("merge");
  for (let round = 0; round < 300; round++) {
    const before = lines(30);
    const [base, after] = [before.join("\n"), edited(before).join("\n")];
    expect(merged(base, after, base)).toEqual([after, true]);
    expect(merged(base, base, after)).toEqual([after, true]);
    expect(merged(base, after, after)).toEqual([after, true]);
  }
});

test.each([
  // What is stored and who wrote it, what this tab last saw there, its text, and the outcome.
  ["A\nb", "me", null, "AA\nb", "AA\nb"],
  ["A\nb", "other", "A\nb", "AA\nb", "AA\nb"],
  ["A\nb", "other", "A\nb", null, null],
  ["A\nb", "other", null, null, "A\nb"],
  ["A\nb", "other", null, "a\nB", "A\nB"],
  [null, "other", "A\nb", "A\nb", null],
  [null, "other", "A\nb", "A\nB", "a\nB"],
])("storing over %j by %s, having seen %j, %j gives %j", (text, writer, seen, mine, outcome) => {
  const edit = (text) => (text === null ? null : { text, base: "a\nb" });
  const pending = { file: "A.td", edit: edit(mine), writer: "me", seen };
  expect(reconcile({ file: "A.td", edit: edit(text), writer }, pending).edit).toEqual(
    edit(outcome),
  );
});

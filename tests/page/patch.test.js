import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { patchOf } from "../../web/src/sharing/patch.ts";
import { temporaryFolder } from "../support/folder.js";
import { lineSource } from "./edits.js";

/** Has git apply the edits, in a folder below the top of its repository. Returns the files. */
async function applied(edits) {
  const changes = edits.map((edit) => ({ ...edit, original: Buffer.from(edit.original) }));
  const top = temporaryFolder(
    Object.fromEntries(changes.map(({ path, original }) => [`sub/${path}`, original])),
  );
  const cwd = join(top, "sub");
  execFileSync("git", ["init", "-q"], { cwd: top });
  const input = Buffer.from(await patchOf(changes).arrayBuffer());
  execFileSync("git", ["-c", "core.autocrlf=false", "apply", "--whitespace=nowarn"], {
    cwd,
    input,
  });
  return changes.map(({ path }) => readFileSync(join(cwd, path)));
}

test("an edit is a small hunk", async () => {
  const before = Array.from({ length: 20 }, (_, index) => `def R${index};\n`);
  const text = before.toSpliced(10, 0, "def New;\n").join("");
  const patch = patchOf([{ path: "A.td", original: Buffer.from(before.join("")), text }]);
  expect(await patch.text()).toBe(
    "--- a/A.td\n+++ b/A.td\n@@ -8,6 +8,7 @@\n" +
      " def R7;\n def R8;\n def R9;\n+def New;\n def R10;\n def R11;\n def R12;\n",
  );
});

test("git takes any path", async () => {
  const paths = ["a b/c d.td", "é/日本.td", 'q"\\.td', "t\tn\n.td", "-x.td", "<b>&.td", " s .td"];
  const files = await applied(paths.map((path) => ({ path, original: "a\n", text: "b\n" })));
  expect(files.map(String)).toEqual(paths.map(() => "b\n"));
});

test("lines that stay keep their bytes", async () => {
  const original = Buffer.from("// \xe9\r\nb\nc\r\nd\r\n", "latin1");
  const [file] = await applied([{ path: "A.td", original, text: "// \uFFFD\nb\nC\nd\n" }]);
  expect(file.toString("latin1")).toBe("// \xe9\r\nb\nC\r\nd\r\n");
});

test("random edits apply, whatever the line ends, byte-order mark and last line", async () => {
  const { below, lines, edited } = lineSource("patch");
  const edits = Array.from({ length: 400 }, (_, index) => {
    const before = lines(30);
    const text = edited(before).join("\n");
    const [mark, lineEnd] = [
      below(4) ? "" : "\uFEFF",
      before.length > 1 && below(2) ? "\r\n" : "\n",
    ];
    const expected = mark + text.replaceAll("\n", lineEnd);
    return { path: `${index}.td`, original: mark + before.join(lineEnd), text, expected };
  });
  expect((await applied(edits)).map(String)).toEqual(edits.map(({ expected }) => expected));
});

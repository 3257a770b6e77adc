import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "./explorer.ts";

/** Writes files, given by path, in a folder of the current test's own, and returns that. */
export function writeFolder(name: string, files: Record<string, string | Uint8Array>): string {
  const folder = test.info().outputPath(name);
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

export const fooPatterns = `// Fóo's own patterns.
def Twice : Pat<(mul GPR:$x, 2), (ADDrr GPR:$x, GPR:$x)>;

def Zero : Pat<(sub GPR:$x, 0), (ORrr GPR:$x, GPR:$x)>;
#ifdef WIDE
def Thrice : Pat<(mul GPR:$x, 3), (ADDrr GPR:$x, (ADDrr GPR:$x, GPR:$x))>;
#endif`;

/** A backend with no library of its own, as saved on Windows. */
export const fooBackend = {
  "Foo.td": 'include "./base/Machine.td"\r\ninclude "FooPatterns.td"\r\n',
  "base/Machine.td": readFileSync(new URL("../web/toy/Toy.td", import.meta.url), "utf8"),
  "é parts/FooPatterns.td": fooPatterns.replaceAll("\n", "\r\n"),
  "FooISel.cpp": "// Not TableGen.",
};

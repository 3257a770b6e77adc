// Edits as a unified diff. It has no `diff --git` lines, with which `git apply` would take its paths
// from the top of the repository and not from the folder that it is run in.
import { type LineChange, lineChanges } from "./line-diff.ts";

const contextLines = 3;
const newline = 0x0a;
const byteOrderMark = "\uFEFF";
const encoder = new TextEncoder();

export interface FileChange {
  path: string;
  original: Uint8Array;
  /** As the editor has it: no byte-order mark, and bare newlines. */
  text: string;
}

function splitLines(bytes: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(newline, start) + 1 || bytes.length;
    lines.push(bytes.subarray(start, end));
    start = end;
  }
  return lines;
}

/** Tells a last line that lacks its newline from one that has it. */
function comparable(line: string): string {
  return line.endsWith("\n") ? line.replace(/\r\n$/, "\n") : `${line}\0\n`;
}

/** Quoted as git does it. A tab ends a name that has spaces in it. */
function headerName(path: string): string {
  if (/^[\x20-\x7e]*$/.test(path) && !/["\\]/.test(path))
    return path.includes(" ") ? `${path}\t` : path;
  const escaped = Array.from(encoder.encode(path), (byte) => {
    const character = String.fromCharCode(byte);
    return /[\w ./-]/.test(character) ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return `"${escaped.join("")}"`;
}

/** Changes whose context would meet share a hunk. */
function hunksOf(changes: LineChange[]): (LineChange & { changes: LineChange[] })[] {
  const hunks: ReturnType<typeof hunksOf> = [];
  for (const change of changes) {
    const last = hunks.at(-1);
    if (last && change.from - last.to <= 2 * contextLines) {
      Object.assign(last, { to: change.to, newTo: change.newTo }).changes.push(change);
    } else hunks.push({ ...change, changes: [change] });
  }
  return hunks;
}

function range(from: number, to: number): string {
  return `${to > from ? from + 1 : from},${to - from}`;
}

/** Lines that stay keep their very bytes, and new ones end as most of the file's do. */
function partsOf({ path, original, text }: FileChange): (string | Uint8Array<ArrayBuffer>)[] {
  const oldBytes = splitLines(original);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const oldLines = oldBytes.map((line) => decoder.decode(line));
  const mark = oldLines[0]?.startsWith(byteOrderMark) ? byteOrderMark : "";
  const newLines = (mark + text).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const isCrlf =
    oldLines.filter((line) => line.endsWith("\r\n")).length * 2 >= Math.max(oldLines.length - 1, 1);
  const hunks = hunksOf(lineChanges(oldLines.map(comparable), newLines.map(comparable)));
  if (hunks.length === 0) return [];

  const parts: ReturnType<typeof partsOf> = [
    `--- ${headerName(`a/${path}`)}\n+++ ${headerName(`b/${path}`)}\n`,
  ];
  function write(sign: string, lines: Uint8Array[]): void {
    for (const line of lines) {
      parts.push(
        sign,
        line.slice(),
        line.at(-1) === newline ? "" : "\n\\ No newline at end of file\n",
      );
    }
  }
  for (const { from, to, newFrom, newTo, changes } of hunks) {
    const lead = Math.min(contextLines, from);
    const trail = Math.min(contextLines, oldLines.length - to);
    parts.push(
      `@@ -${range(from - lead, to + trail)} +${range(newFrom - lead, newTo + trail)} @@\n`,
    );
    let written = from - lead;
    for (const change of changes) {
      const added = newLines.slice(change.newFrom, change.newTo);
      write(" ", oldBytes.slice(written, change.from));
      write("-", oldBytes.slice(change.from, change.to));
      write(
        "+",
        added.map((line) => encoder.encode(isCrlf ? line.replace("\n", "\r\n") : line)),
      );
      written = change.to;
    }
    write(" ", oldBytes.slice(written, to + trail));
  }
  return parts;
}

export function patchOf(changes: FileChange[]): Blob {
  return new Blob(changes.flatMap(partsOf), { type: "text/x-diff" });
}

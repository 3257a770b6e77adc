/** Takes away the blank lines around a text, and the indentation that all its lines share. */
export function dedent(text: string): string {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split(/\r?\n/);
  const indent = lines
    .map((line) => line.search(/\S/))
    .reduce((least, each) => (each < 0 ? least : Math.min(least, each)), text.length);
  return lines.map((line) => line.slice(indent)).join("\n");
}

export const ratio = (value) => `${value.toFixed(1)}x`;

/** Prints rows of the same keys as a Markdown table, with those keys as its headings. */
export function printTable(title, rows) {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  console.log(`\n${title}\n`);
  for (const line of lines) {
    const cells = line.map((cell, at) => cell[at === 0 ? "padEnd" : "padStart"](widths[at]));
    console.log(`| ${cells.join(" | ")} |`);
  }
}

export const comparison = (reference, tdlens) => ({
  "llvm-tblgen, s": reference.seconds.toFixed(2),
  "tdlens, s": tdlens.seconds.toFixed(2),
  "Speed-up": ratio(reference.seconds / tdlens.seconds),
  "llvm-tblgen, MB": reference.megabytes.toFixed(0),
  "tdlens, MB": tdlens.megabytes.toFixed(0),
});

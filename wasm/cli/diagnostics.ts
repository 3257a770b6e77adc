import type { Diagnostic, Fix, Place, Remark, Severity } from "tdlens";
import { printError } from "./output.ts";

type Paint = (style: string, text: string) => string;

const bold = "1";
const green = "1;32";
const severityStyles: Record<Severity, string> = { error: "1;31", warning: "1;35", note: "1;36" };

/** Keeps a file's control characters from acting on the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]/gu, "\uFFFD");
}

/** The marks under `line`. Tabs are kept so that they line up at any tab width. */
function underline(line: string, place: Place): { indent: string; marks: string } {
  const end = place.endLine === place.line ? place.endColumn - 1 : line.length;
  const width = [...line.slice(place.column - 1, end)].length;
  return {
    indent: line.slice(0, place.column - 1).replace(/[^\t]/gu, " "),
    marks: "^".padEnd(width, "~"),
  };
}

function formatRemark(remark: Remark, severity: Severity, suffix: string, paint: Paint): string {
  const { message, place, sourceLine } = remark;
  const where = place ? `${place.file}:${place.line}:${place.column}` : "tdlens";
  const label = paint(severityStyles[severity], `${severity}:`);
  if (!place && severity === "note") return `  ${label} ${printable(message)}${suffix}\n`;
  const heading = `${paint(bold, `${printable(where)}:`)} ${label} ${printable(message)}${suffix}\n`;
  if (!place || (sourceLine === "" && place.column > 1)) return heading;
  const line = printable(sourceLine.trimEnd());
  const { indent, marks } = underline(line, place);
  return `${heading}${line}\n${indent}${paint(green, marks)}\n`;
}

function formatFix({ place, replacement }: Fix, paint: Paint): string {
  const where = `${place.line}:${place.column}`;
  return `  ${paint(green, "fix:")} at ${where}, write \`${printable(replacement)}\`\n`;
}

export function formatDiagnostic(diagnostic: Diagnostic, coloured: boolean): string {
  const paint: Paint = (style, text) => (coloured ? `\x1b[${style}m${text}\x1b[0m` : text);
  return [
    formatRemark(diagnostic.remark, diagnostic.severity, ` [${diagnostic.code}]`, paint),
    ...diagnostic.notes.map((note) => formatRemark(note, "note", "", paint)),
    ...diagnostic.fixes.map((fix) => formatFix(fix, paint)),
  ].join("");
}

export function printDiagnostics(diagnostics: Diagnostic[]): void {
  const coloured = process.stderr.isTTY && process.stderr.hasColors();
  for (const diagnostic of diagnostics) printError(formatDiagnostic(diagnostic, coloured));
}

export function hasErrors(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}

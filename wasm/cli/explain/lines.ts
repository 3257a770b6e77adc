import type { Place } from "tdlens";

export function formatPlace({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

export function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`.trimEnd())] : [];
}

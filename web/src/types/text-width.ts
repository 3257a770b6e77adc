/** No font in `--font-code` is wider, so drawings can be laid out without measuring the page. */
const widestAdvanceEm = 0.61;

export function textWidth(text: string, fontSize: number): number {
  return Math.ceil(text.length * fontSize * widestAdvanceEm);
}

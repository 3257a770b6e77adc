/** Long enough for the browser to have started reading. */
const addressLifeMs = 60_000;

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), addressLifeMs);
}

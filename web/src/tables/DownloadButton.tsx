import type { ReactNode } from "react";

/** Some browsers read the text only after the click has returned. */
const keptMs = 60_000;

export function DownloadButton({ text, file }: { text: string; file: string }): ReactNode {
  function download(): void {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), keptMs);
  }
  return (
    <button type="button" className="button" title={file} onClick={download}>
      Download
    </button>
  );
}

import { download } from "../controls/download.ts";
import { bundledFolder } from "../own/own-files.ts";
import type { Session } from "./session.ts";

/** The whole text of every edited file of any target, and the scratch file, as a zip. */
export async function downloadEdits({ saver }: Session): Promise<void> {
  const { strToU8, zipSync } = await import("fflate");
  const { name, edits } = saver.current();
  const files = [...edits].map(([file, { text }]) => [
    file.replace(bundledFolder, "bundled"),
    strToU8(text),
  ]);
  download(`${name} edits.zip`, new Blob([zipSync(Object.fromEntries(files))]));
}

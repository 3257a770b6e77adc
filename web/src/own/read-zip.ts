import { Unzip, type UnzipFile, UnzipInflate } from "fflate";
import { type Allowance, LimitError } from "../../../wasm/src/own-files.ts";
import { plainPath } from "../text/paths.ts";

/** Deflate can grow a thousandfold, so this bounds what is unpacked between two looks at the limit. */
const sliceBytes = 16 * 1024;

/** Some archivers write UTF-8 names without saying so, and those arrive a byte to a character. */
function nameOf({ name }: UnzipFile): string {
  try {
    return decodeURIComponent(
      name.replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`),
    );
  } catch {
    return name;
  }
}

/** Entries are read from the front, so a zip cut between two of them would pass for whole. */
async function hasEnd(zip: File): Promise<boolean> {
  const [recordBytes, mostCommentBytes] = [22, 0xffff];
  const tail = await zip.slice(-recordBytes - mostCommentBytes).arrayBuffer();
  const start = new TextDecoder("latin1").decode(tail).lastIndexOf("PK\x05\x06");
  return start >= 0 && start + recordBytes <= tail.byteLength;
}

/** Counts the bytes as they come out, since the sizes that a zip declares may be false. */
export async function readZip(
  zip: File,
  isWanted: (path: string) => boolean,
  allowance: Allowance,
): Promise<Map<string, Uint8Array>> {
  const chunksByPath = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let failure: Error | undefined;
  let unfinishedCount = 0;
  const unzip = new Unzip((entry) => {
    const path = plainPath(nameOf(entry).replaceAll("\\", "/"));
    if (!isWanted(path) || path.startsWith("../")) return;
    allowance.addFile();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    chunksByPath.set(path, chunks);
    unfinishedCount++;
    entry.ondata = (error, chunk, isLast) => {
      // What this throws comes back to it as `error`.
      if (error) failure ??= error;
      else {
        allowance.addBytes(chunk.length);
        chunks.push(chunk.slice());
        if (isLast) unfinishedCount--;
      }
    };
    entry.start();
  });
  unzip.register(UnzipInflate);

  const damaged = new Error(`\`${zip.name}\` is not a zip, or is damaged, cut short or encrypted`);
  if (!(await hasEnd(zip))) throw damaged;
  const reader = zip.stream().getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      for (let start = 0; start < read.value.length; start += sliceBytes) {
        unzip.push(read.value.subarray(start, start + sliceBytes));
        if (failure) throw failure;
      }
    }
    unzip.push(new Uint8Array(), true);
  } catch (error) {
    throw error instanceof LimitError ? error : damaged;
  }
  if (failure || unfinishedCount > 0) throw damaged;

  const files = new Map<string, Uint8Array>();
  for (const [path, chunks] of chunksByPath) {
    files.set(path, new Uint8Array(await new Blob(chunks).arrayBuffer()));
  }
  return files;
}

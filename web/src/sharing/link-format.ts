// A link is `VERSION.DATA`, where the data is JSON, deflated and in base64url. e2e/samples has a
// sample of each version.
import type { Setup } from "../own/own-files.ts";

const version = 1;

/** Chromium opens no longer address. */
export const linkLimits = { characters: 2_000_000, decodedBytes: 16 * 2 ** 20 };

export interface LinkEdit {
  file: string;
  /** The checksum of the text that the changes are to. */
  base: string;
  changes: [from: number, to: number, insert: string][];
}

/** A user's own description, with all the files that it reads. */
export interface LinkFiles extends Setup {
  root: string;
  mainFile: string;
  texts: [path: string, text: string][];
}

export interface LinkContent {
  llvm: string;
  /** As an address's fragment. */
  route: string;
  edits: LinkEdit[];
  /** For a user's own description: its files, or else only the name of its workspace. */
  own: LinkFiles | string | null;
}

type Check = (value: unknown) => boolean;
const isText: Check = (value) => typeof value === "string";
const isOffset: Check = (value) => Number.isInteger(value) && Number(value) >= 0;

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

/** An object, or an array, with at least these members. */
function shaped(members: Record<string, Check> | Check[]): Check {
  return (value) =>
    value instanceof Object &&
    Array.isArray(value) === Array.isArray(members) &&
    Object.entries(members).every(([key, check]) => check(Reflect.get(value, key)));
}

const isFiles = shaped({
  root: isText,
  mainFile: isText,
  includeDirs: listOf(isText),
  defines: listOf(isText),
  texts: listOf(shaped([isText, isText])),
});
const isContent = shaped({
  llvm: isText,
  route: isText,
  edits: listOf(
    shaped({ file: isText, base: isText, changes: listOf(shaped([isOffset, isOffset, isText])) }),
  ),
  own: (value) => value === null || isText(value) || isFiles(value),
});

export const damagedLink = "it is cut short or damaged. Ask for the whole link again";
const tooLarge = `it holds more than ${linkLimits.decodedBytes / 2 ** 20} MiB`;

export async function encodeLink(content: LinkContent): Promise<string> {
  const json = new Blob([JSON.stringify(content)]);
  if (json.size > linkLimits.decodedBytes) throw new Error(tooLarge);
  const deflated = json.stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (base64.length > linkLimits.characters) throw new Error("it would be too long for a browser");
  return `${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Null past the limit. */
async function inflate(data: string): Promise<string | null> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  // A little at a time, since each piece is inflated whole.
  const pieces = binary.match(/.{1,4096}/gs) ?? [];
  const deflated = new ReadableStream<BufferSource>({
    pull(controller) {
      const piece = pieces.shift();
      if (piece) controller.enqueue(Uint8Array.from(piece, (byte) => byte.charCodeAt(0)));
      else controller.close();
    },
  });
  const reader = deflated.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > linkLimits.decodedBytes) return null;
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

/** Throws an error whose message can follow "Could not open the link:". */
export async function decodeLink(link: string): Promise<LinkContent> {
  // Prose leaves a full stop or a bracket after a link.
  const [, format, data = ""] = /^(\d+)\.([\w-]*)/.exec(link) ?? [];
  if (Number(format) > version) throw new Error("it was made by a newer tdlens. Update this one");
  const content: unknown = await inflate(data)
    .then((json) => (json === null ? tooLarge : JSON.parse(json)))
    .catch(() => null);
  if (!isContent(content)) throw new Error(content === tooLarge ? tooLarge : damagedLink);
  return content as LinkContent;
}

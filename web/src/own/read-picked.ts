// Reads the TableGen inputs among the files, folders and zips that the user picked or dropped.
import { Allowance, isPassedOver, isTableGenInput } from "../../../wasm/src/own-files.ts";
import { baseName } from "../text/places.ts";
import { noSetup, type OwnFiles } from "./own-files.ts";

/** A file that has not been read, with its path from where it was picked. */
export type Picked = [path: string, file: File];

/** The folder that loose files are put in. */
const looseFolder = "files";

function isWanted(path: string): boolean {
  // The user chose the first folder, whatever its name.
  return isTableGenInput(baseName(path)) && !path.split("/").slice(1).some(isPassedOver);
}

function isZip(path: string): boolean {
  return /^[^/]+\.zip$/i.test(path);
}

export function pickedInInput(files: Iterable<File>): Picked[] {
  return [...files].map((file) => [file.webkitRelativePath || file.name, file]);
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return all;
    all.push(...batch);
  }
}

async function pickedUnder(entry: FileSystemEntry, path: string): Promise<Picked[]> {
  if (entry.isDirectory) {
    const entries = await entriesOf(entry as FileSystemDirectoryEntry);
    const inside = entries
      .filter(({ name, isDirectory }) =>
        isDirectory ? !isPassedOver(name) : isTableGenInput(name),
      )
      .map((each) => pickedUnder(each, `${path}/${each.name}`));
    return (await Promise.all(inside)).flat();
  }
  const file = await new Promise<File>((...settle) =>
    (entry as FileSystemFileEntry).file(...settle),
  );
  return [[path, file]];
}

/** Must be called while the drop is being handled, after which its items are gone. */
export async function pickedInDrop({ items }: DataTransfer): Promise<Picked[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return pickedUnder(entry, entry.name);
    const file = item.getAsFile();
    return pickedInInput(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

/** Throws an error whose message can follow "Could not open the files:". */
export async function readPicked(picked: Picked[]): Promise<Map<string, Uint8Array>> {
  const allowance = new Allowance();
  const inputs = picked.filter(([path]) => isWanted(path));
  for (const [, file] of inputs) {
    allowance.addFile();
    allowance.addBytes(file.size);
  }
  const reads = inputs.map(
    async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())] as const,
  );
  const files = await Promise.all(reads).then((read) => new Map<string, Uint8Array>(read));
  for (const [, zip] of picked.filter(([path]) => isZip(path))) {
    const { readZip } = await import("./read-zip.ts");
    for (const [path, bytes] of await readZip(zip, isWanted, allowance)) files.set(path, bytes);
  }
  if (files.size === 0) throw new Error("there is no `.td` file among them");
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function under(folder: string, files: Map<string, Uint8Array>): Map<string, Uint8Array> {
  return new Map([...files].map(([path, bytes]) => [`${folder}/${path}`, bytes]));
}

/** The root is the folder that was picked, or else a new one around all that was. */
export function rooted(files: Map<string, Uint8Array>, picked: Picked[]): OwnFiles {
  const paths = [...files.keys()];
  const top = paths[0]?.split("/")[0] ?? "";
  if (paths.every((path) => path.startsWith(`${top}/`)))
    return { root: top, files, given: noSetup };
  const only = picked.length === 1 ? picked[0]?.[0] : undefined;
  const root = only?.replace(/(?<=.)\.\w+$/, "") ?? looseFolder;
  return { root, files: under(root, files), given: noSetup };
}

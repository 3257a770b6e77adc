import { baseName } from "../text/places.ts";

/** The `-I` and `-D` of one description. */
export interface Setup {
  includeDirs: string[];
  defines: string[];
}

export const noSetup: Setup = { includeDirs: [], defines: [] };

/** A user's TableGen inputs. */
export interface OwnFiles {
  /** The folder that was opened. Every path starts with some folder, and most with this one. */
  root: string;
  files: ReadonlyMap<string, Uint8Array>;
  /** What the command line gave, for every description. */
  given: Setup;
}

export function nameOfFiles({ root }: OwnFiles): string {
  return baseName(root);
}

/** Beside a user's files, bundled ones are kept under this folder, as on the command line. */
export const bundledFolder = "<bundled>";

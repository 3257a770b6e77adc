/** One build of the site. Paths are relative to its root. */
export interface Release {
  id: string;
  /** The start of each file's SHA-256, in hexadecimal. */
  digests: Record<string, string>;
  /** What is kept from the first visit on. Any other file is kept once it has been used. */
  essentials: string[];
}

/** The files in it are named after their contents, so they never change. */
export const assetsFolder = "assets/";

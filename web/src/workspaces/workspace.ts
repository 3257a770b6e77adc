import type { OwnFiles, Setup } from "../own/own-files.ts";

/** A file's text, and the text that it was edited from. */
export interface Edit {
  text: string;
  base: string;
}

/** `files` were picked, dropped or came in a link. A `folder` is on disk, behind `tdlens serve`. */
export type WorkspaceKind = "bundled" | "files" | "folder";

export interface WorkspaceLabel {
  id: string;
  name: string;
  kind: WorkspaceKind;
  /** The address's fragment when it was last saved, or empty. */
  fragment: string;
}

/** All of a user's work on one set of files. */
export interface Workspace extends WorkspaceLabel {
  /** Null for the bundled descriptions alone, and for a folder until it has been fetched. */
  own: OwnFiles | null;
  /** The corrections to `-I` and `-D`, by top-level file. */
  setups: ReadonlyMap<string, Setup>;
  edits: ReadonlyMap<string, Edit>;
  /** The texts that storage was last known to have, if it would not take the newer ones. */
  storedTexts?: ReadonlyMap<string, string | null>;
}

/** The workspace that the page opens with, unless it is served with a folder. */
export const bundledId = "bundled";
export const bundledName = "Bundled descriptions";

export function randomId(): string {
  // `randomUUID` is missing on a page that is served without TLS.
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

export function newWorkspace(name: string, rest: Partial<Workspace> = {}): Workspace {
  const kind = rest.own ? "files" : "bundled";
  const empty = { fragment: "", own: null, setups: new Map(), edits: new Map() };
  return { id: randomId(), name, kind, ...empty, ...rest };
}

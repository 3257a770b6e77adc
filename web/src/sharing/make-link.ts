import type { Text } from "@codemirror/state";
import { checksum } from "../../../wasm/src/checksum.ts";
import { linkPrefix } from "../app/sync-address.ts";
import { bundledFolder } from "../own/own-files.ts";
import { bundledDoc, currentDoc, editedFiles, isEdited } from "../state/files.ts";
import { formatRoute } from "../state/route.ts";
import { changesTo } from "../text/diff.ts";
import { pathWithin } from "../text/paths.ts";
import { scratchFile } from "../text/places.ts";
import type { Session } from "../workspaces/session.ts";
import { encodeLink, type LinkContent, type LinkEdit } from "./link-format.ts";

export function linkEdit(file: string, doc: Text, base: Text): LinkEdit {
  const changes: LinkEdit["changes"] = [];
  changesTo(doc, base).iterChanges((from, to, _from, _to, insert) => {
    changes.push([from, to, insert.toString()]);
  });
  return { file, base: checksum(base.toString()), changes };
}

/** A link to a user's own description holds none of its text, unless `withOwnFiles` says so. */
export function linkContent(session: Session, withOwnFiles: boolean): LinkContent {
  const { store, descriptions, workspace } = session;
  const state = store.getState();
  const place = { llvm: LLVM_VERSION, route: formatRoute(state.route) };
  function editsOf(files: string[], rename = (file: string) => file): LinkEdit[] {
    return [...files, scratchFile].flatMap((file) => {
      const [doc, base] = [currentDoc(state, file), bundledDoc(state, file)];
      return doc && base && isEdited(state, file) ? [linkEdit(rename(file), doc, base)] : [];
    });
  }

  const mainFile = descriptions?.mainFileOf(state.route.target);
  if (!descriptions || mainFile === undefined) {
    const edits = editsOf(editedFiles(state), (file) => pathWithin(bundledFolder, file) ?? file);
    return { ...place, edits, own: null };
  }
  if (!withOwnFiles) return { ...place, edits: [], own: workspace.name };

  const { root, files } = descriptions.own;
  const read = [...new Set(state.snapshot?.summary.files)].filter((file) => file !== scratchFile);
  const texts = read
    .filter((file) => files.has(file))
    .map((file): [string, string] => [file, String(bundledDoc(state, file))]);
  const own = { root, mainFile, ...descriptions.setupOf(mainFile), texts };
  return { ...place, edits: editsOf(read), own };
}

export async function addressOf(
  content: LinkContent,
  explorer = location.origin + location.pathname,
): Promise<string> {
  return explorer + linkPrefix + (await encodeLink(content));
}

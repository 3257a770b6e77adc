import { siteUrl } from "../app/site.ts";
import type { LinkContent } from "../sharing/link-format.ts";
import { addressOf, linkEdit } from "../sharing/make-link.ts";
import { currentDoc } from "../state/files.ts";
import { formatRoute, type Route } from "../state/route.ts";
import type { ExplorerState } from "../state/store.ts";
import { docOf, docOfBytes } from "../text/revision.ts";
import { type Example, noTarget } from "./example.ts";
import { neonTarget, wholeDownloads } from "./example-descriptions.ts";

/** The explorer gives a user's own description LLVM's library, but not Clang's files. */
async function asOwnFiles(
  state: ExplorerState,
  file: string,
  text: string,
): Promise<LinkContent["own"]> {
  const { files, includeDirs } = await wholeDownloads.sources(neonTarget);
  const included = (state.snapshot?.summary.files ?? []).flatMap((path): [string, string][] => {
    const bytes = files.get(path);
    return bytes ? [[path, docOfBytes(bytes).toString()]] : [];
  });
  return {
    root: "",
    mainFile: file,
    includeDirs: included.length > 0 ? includeDirs : [],
    defines: [],
    texts: [[file, text], ...included],
  };
}

/** A share link to the example as it now is. */
export async function explorerLink(
  state: ExplorerState,
  { file }: Example,
  route: Route,
): Promise<string> {
  const doc = currentDoc(state, file) ?? docOf("");
  const carried =
    state.route.target === noTarget
      ? { edits: [], own: await asOwnFiles(state, file, doc.toString()) }
      : { edits: [linkEdit(file, doc, docOf(""))], own: null };
  return addressOf({ llvm: LLVM_VERSION, route: formatRoute(route), ...carried }, siteUrl.href);
}

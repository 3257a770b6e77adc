// A link that brings any text opens in a new workspace, so it never touches saved work.
import { ChangeSet, Text } from "@codemirror/state";
import { checksum } from "../../../wasm/src/checksum.ts";
import type { Descriptions } from "../engine/descriptions.ts";
import { noSetup } from "../own/own-files.ts";
import { parseRoute, type Route } from "../state/route.ts";
import { baseName, scratchFile } from "../text/places.ts";
import { docOfBytes } from "../text/revision.ts";
import type { Desk, Opening } from "../workspaces/desk.ts";
import { prepare } from "../workspaces/session.ts";
import { bundledId, type Edit, newWorkspace, type Workspace } from "../workspaces/workspace.ts";
import { damagedLink, decodeLink, type LinkEdit, type LinkFiles } from "./link-format.ts";

/** Null if the file here is not the one that the edit was made to. */
function applied({ base, changes }: LinkEdit, original: Text | undefined): Edit | null {
  if (!original || checksum(original.toString()) !== base) return null;
  if (changes.some(([from, to]) => from > to || to > original.length)) throw new Error(damagedLink);
  const specs = changes.map(([from, to, insert]) => ({ from, to, insert }));
  const text = ChangeSet.of(specs, original.length).apply(original).toString();
  return { text, base: original.toString() };
}

async function applyAll(
  linkEdits: LinkEdit[],
  from: Descriptions,
  target: string,
): Promise<{ edits: Map<string, Edit>; misfits: string[] }> {
  const isKnown = (await from.targets()).includes(target);
  const files = isKnown ? (await from.sources(target)).files : undefined;
  const edits = new Map<string, Edit>();
  const misfits: string[] = [];
  for (const linkEdit of linkEdits) {
    const bytes = files?.get(linkEdit.file);
    const edit = applied(
      linkEdit,
      linkEdit.file === scratchFile ? Text.empty : bytes && docOfBytes(bytes),
    );
    if (edit) edits.set(linkEdit.file, edit);
    else misfits.push(linkEdit.file);
  }
  return { edits, misfits };
}

function caveat(llvm: string, misfits: string[]): string | undefined {
  const names = misfits.map((file) => `\`${baseName(file)}\``).join(", ");
  const lost =
    names &&
    `Its edits to ${names} are left out, since the text that they change is not the same here.`;
  if (llvm === LLVM_VERSION)
    return lost ? `This link was made with other bundled files. ${lost}` : undefined;
  const outcome = lost || "What it shows may differ.";
  return `This link was made with LLVM ${llvm}, and this tdlens has LLVM ${LLVM_VERSION}. ${outcome}`;
}

function filesOf({ root, mainFile, texts, includeDirs, defines }: LinkFiles): Partial<Workspace> {
  const files = new Map(texts.map(([path, text]) => [path, new TextEncoder().encode(text)]));
  if (!files.has(mainFile)) throw new Error(damagedLink);
  return {
    own: { root, files, given: noSetup },
    setups: new Map([[mainFile, { includeDirs, defines }]]),
  };
}

/** For a link without its files: the served folder or the latest workspace that has their name. */
async function inWorkspaceNamed(name: string, route: Route, desk: Desk): Promise<Opening> {
  const served = desk.servedId ? await desk.prepareSaved(desk.servedId) : undefined;
  if (served?.workspace.name === name) return { ...served, route };
  const saved = (await desk.shelf.list()).find(
    (each) => each.kind === "files" && each.name === name,
  );
  if (saved) return { ...(await desk.prepareSaved(saved.id)), route };
  throw new Error(
    `it leads into \`${name}\` and does not hold its files. Open that folder, and then the link again`,
  );
}

export async function openingOfLink(link: string, desk: Desk): Promise<Opening> {
  const { llvm, own, ...content } = await decodeLink(link);
  const route = parseRoute(content.route);
  if (!route) throw new Error(damagedLink);
  if (typeof own === "string") return inWorkspaceNamed(own, route, desk);

  if (!own && content.edits.length === 0) {
    const bundled = await desk.prepareSaved(bundledId);
    if (bundled.workspace.edits.size === 0) return { ...bundled, route, notice: caveat(llvm, []) };
  }
  const blank = newWorkspace(`Link to ${route.target}`, own ? filesOf(own) : {});
  const prepared = await prepare(blank, desk.downloads);
  const { descriptions } = prepared;
  const target = (own && descriptions?.nameOf(own.mainFile)) ?? route.target;
  const { edits, misfits } = await applyAll(content.edits, descriptions ?? desk.downloads, target);
  return {
    ...prepared,
    workspace: { ...blank, edits },
    route: { ...route, target },
    isNew: true,
    notice: caveat(llvm, misfits),
  };
}

import type { Diagnostic, PatternDetail, Place, Preview } from "../../engine/replies.ts";
import { placeKey, scratchFile } from "../../text/places.ts";
import type { Texts } from "../../text/revision.ts";
import { isTouchedIn, placeIn } from "../../text/tracking.ts";
import { placesOf } from "../diagnostics.ts";
import { hasUnreadEdit } from "../files.ts";
import { nodesOf } from "../nodes.ts";
import type { ExplorerStore, Snapshot } from "../store.ts";
import { isAnonymous, isSameStatement, pinBookmark } from "./bookmarks.ts";
import { selectNodeAtCaret } from "./follow-caret.ts";

/** The places at which a pattern's problems are reported. */
function ownText(pattern: PatternDetail | null): Place[] {
  if (!pattern) return [];
  const origins = pattern.forms
    .slice(0, 1)
    .flatMap(nodesOf)
    .flatMap(({ node }) => node.origins);
  return [pattern.row, ...origins].map(({ place }) => place);
}

/** The edit's own problems, then those of the last load that it has not overtaken. */
function merged(preview: Preview, settled: Diagnostic[], texts: Texts): Diagnostic[] {
  const keyOf = (place: Place): string => placeKey(placeIn(texts, place));
  const reported = preview.diagnostics.flatMap(({ remark }) => remark.place ?? []);
  const redone = new Set([...reported, ...ownText(preview.pattern)].map(keyOf));
  const isOvertaken = (diagnostic: Diagnostic): boolean =>
    placesOf(diagnostic).some(
      (place, rank) => isTouchedIn(texts, place) || (rank === 0 && redone.has(keyOf(place))),
    );
  return [...preview.diagnostics, ...settled.filter((each) => !isOvertaken(each))];
}

/** Shows what the edited statement alone makes, until the whole target has been loaded again. */
export async function previewEdit(store: ExplorerStore, snapshot: Snapshot): Promise<void> {
  const before = store.getState();
  const { lastEdited: file, route } = before;
  const revision = file && before.texts.get(file);
  if (!revision || file === scratchFile || !before.bundledFiles?.has(file)) return;
  if (!hasUnreadEdit(before, file)) return;

  void pinBookmark(store, snapshot);
  const ask = snapshot.target.askAbout(file, revision);
  const preview = await ask((workspace) =>
    workspace.preview(file, revision.doc.toString(), route.pattern),
  );
  const now = store.getState();
  const diagnostics = merged(preview, snapshot.diagnostics, now.texts);
  store.setState({ provisional: { revision, diagnostics } });

  const { pattern } = preview;
  if (!pattern || now.route.pattern !== route.pattern) return;
  const shown = now.detail?.row;
  const isShown = shown && isSameStatement(now.texts, shown, pattern.row);
  // A new edit brings its pattern forward. Otherwise the user's choice stands.
  if (!isShown && before.provisional?.revision === revision) return;
  // A preview numbers its anonymous records after all the others, which no load will do.
  const name =
    isShown && isAnonymous(shown) && isAnonymous(pattern.row) ? shown.name : pattern.row.name;
  store.setState({
    detail: { ...pattern, row: { ...pattern.row, name } },
    bookmark: now.bookmark ?? { name: route.pattern, instance: null },
    patternMissing: false,
  });
  selectNodeAtCaret(store);
}

import type { Diagnostic, Place, Preview } from "../../engine/replies.ts";
import { contains, placeKey, scratchFile } from "../../text/places.ts";
import type { Texts } from "../../text/revision.ts";
import { isTouchedIn, placeIn } from "../../text/tracking.ts";
import { placesOf } from "../diagnostics.ts";
import { hasUnreadEdit } from "../files.ts";
import type { ExplorerStore, Snapshot } from "../store.ts";
import { selectNodeAtCaret } from "./follow-caret.ts";

/** The edit's own problems, then those of the last load that it has not overtaken. */
function merged(preview: Preview, settled: Diagnostic[], texts: Texts): Diagnostic[] {
  const retyped = preview.pattern && placeIn(texts, preview.pattern.row.place);
  const keyOf = (place: Place): string => placeKey(placeIn(texts, place));
  const reported = new Set(
    preview.diagnostics.flatMap(({ remark }) => remark.place ?? []).map(keyOf),
  );
  const isOvertaken = (place: Place): boolean =>
    isTouchedIn(texts, place) ||
    reported.has(keyOf(place)) ||
    (retyped !== null && contains(retyped, placeIn(texts, place)));
  return [...preview.diagnostics, ...settled.filter((each) => !placesOf(each).some(isOvertaken))];
}

/** Shows what the edited statement alone makes, until the whole target has been loaded again. */
export async function previewEdit(store: ExplorerStore, snapshot: Snapshot): Promise<void> {
  const before = store.getState();
  const { lastEdited: file, route } = before;
  const revision = file && before.texts.get(file);
  if (!revision || file === scratchFile || !before.bundledFiles?.has(file)) return;
  if (!hasUnreadEdit(before, file)) return;

  const preview = await snapshot.target.preview(file, revision, route.pattern);
  const now = store.getState();
  const diagnostics = merged(preview, snapshot.diagnostics, now.texts);
  store.setState({ provisional: { revision, diagnostics } });

  // A new edit brings its pattern forward. Otherwise the user's choice stands.
  const { pattern: detail } = preview;
  const isNewEdit = before.provisional?.revision !== revision;
  if (!detail || now.route.pattern !== route.pattern) return;
  if (!isNewEdit && detail.row.name !== route.pattern) return;
  const bookmark = now.bookmark ?? { name: route.pattern, ordinal: 0, total: 1 };
  store.setState({ detail, bookmark, patternMissing: false });
  selectNodeAtCaret(store);
}

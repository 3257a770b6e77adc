import type { Diagnostic, PatternDetail, Place } from "../../engine/replies.ts";
import { placeKey } from "../../text/places.ts";
import { placeIn } from "../../text/tracking.ts";
import { followLink, jumpTo } from "../actions.ts";
import { placesOf } from "../diagnostics.ts";
import type { ExplorerStore, Snapshot } from "../store.ts";
import { showPattern } from "./load-pattern.ts";

const instancesListed = 2000;
const instancesOpened = 12;

/** The pattern that has the problem, or else any that is written where the problem is. */
async function patternWith(
  problem: Diagnostic,
  { ask, texts }: Snapshot,
): Promise<PatternDetail | null> {
  const keyOf = (diagnostic: Diagnostic): string =>
    [diagnostic.remark.message, ...placesOf(diagnostic).map(placeKey)].join("\n");
  let fallback: PatternDetail | null = null;
  // The fault may be in a class or a fragment, and then only a note leads to the pattern.
  for (const [rank, place] of placesOf(problem).entries()) {
    const { file, line, column } = placeIn(texts, place);
    const { rows } = await ask((workspace) =>
      workspace.patternsAt(file, line, column, instancesListed),
    );
    const suspects = rows.toSorted((a, b) => Number(b.broken) - Number(a.broken));
    for (const { name } of suspects.slice(0, instancesOpened)) {
      const detail = await ask((workspace) => workspace.pattern(name));
      if (detail?.diagnostics.some((own) => keyOf(own) === keyOf(problem))) return detail;
      if (rank === 0) fallback ??= detail;
    }
  }
  return fallback;
}

/** Shows the text at `place`, which is one of the problem's, and the pattern that has the problem. */
export async function openProblem(
  store: ExplorerStore,
  problem: Diagnostic,
  place: Place,
): Promise<void> {
  followLink(store, place);
  const { snapshot, reveal } = store.getState();
  // A provisional problem's pattern is on show already.
  if (!snapshot?.diagnostics.includes(problem)) return;
  const detail = await patternWith(problem, snapshot);
  const now = store.getState();
  if (!detail || now.snapshot !== snapshot || now.reveal !== reveal) return;
  jumpTo(store, { pattern: detail.row.name, view: "patterns" });
  if (store.getState().bookmark) return;
  showPattern(store, detail);
  followLink(store, place);
}

import { EditorView } from "@codemirror/view";
import type { Place } from "../engine/replies.ts";
import { rangeOf } from "../text/offsets.ts";

/** Centres a place that is out of sight, and puts the caret there for the keyboard. */
export function scrollToPlace(view: EditorView, place: Place): void {
  const { from, to } = rangeOf(view.state.doc, place);
  const { scrollTop, clientHeight } = view.scrollDOM;
  const top = view.lineBlockAt(from).top;
  const bottom = view.lineBlockAt(to).bottom;
  const isSeen = top >= scrollTop && bottom <= scrollTop + clientHeight;
  // The first line goes above the centre by half the place's height, so that all of it shows.
  const yMargin = Math.max(view.defaultLineHeight, (clientHeight - (bottom - top)) / 2);
  view.dispatch({
    selection: { anchor: from },
    effects: EditorView.scrollIntoView(
      from,
      isSeen ? { xMargin: 120 } : { y: "start", yMargin, xMargin: 120 },
    ),
  });
}

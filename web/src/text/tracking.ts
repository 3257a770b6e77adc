// A place in a reply is right only for the text that the core had read. These follow it from there.
import type { Place } from "../engine/replies.ts";
import { caretAt, rangeOf } from "./offsets.ts";
import type { Position } from "./places.ts";
import { editsBetween, type Texts } from "./revision.ts";

const textsRead = new WeakMap<object, Texts>();

/** Notes which texts the places in a reply refer to. */
export function track(reply: unknown, texts: Texts): void {
  if (typeof reply !== "object" || reply === null) return;
  if ("endColumn" in reply) textsRead.set(reply, texts);
  else for (const part of Object.values(reply)) track(part, texts);
}

interface Moved {
  place: Place;
  /** An edit was made in it, or at one of its ends. */
  isTouched: boolean;
}

function move(place: Place, fromTexts: Texts, toTexts: Texts): Moved {
  const [earlier, later] = [fromTexts.get(place.file), toTexts.get(place.file)];
  const source = earlier ?? later?.first;
  const goal = later ?? earlier?.first;
  if (!source || !goal || source === goal) return { place, isTouched: false };

  let { from, to } = rangeOf(source.doc, place);
  let isTouched = false;
  for (const changes of editsBetween(source, goal)) {
    isTouched ||= changes.touchesRange(from, to) !== false;
    from = changes.mapPos(from, 1);
    to = Math.max(from, changes.mapPos(to, -1));
  }
  const { line: endLine, column: endColumn } = caretAt(goal.doc, to);
  return { place: { ...place, ...caretAt(goal.doc, from), endLine, endColumn }, isTouched };
}

/** Where a place from a reply is in `texts`. */
export function placeIn(texts: Texts, place: Place): Place {
  return move(place, textsRead.get(place) ?? texts, texts).place;
}

export function isTouchedIn(texts: Texts, place: Place): boolean {
  return move(place, textsRead.get(place) ?? texts, texts).isTouched;
}

export function movePosition(position: Position, from: Texts, to: Texts): Position {
  return move({ ...position, endLine: position.line, endColumn: position.column }, from, to).place;
}

import type { Place } from "../engine/replies.ts";
import { useExplorer } from "../state/context.ts";
import { placeIn } from "../text/tracking.ts";

/** The line that a place is on now, whatever has been typed above it. */
export function useLine(place: Place): number {
  return useExplorer(({ texts }) => placeIn(texts, place).line);
}

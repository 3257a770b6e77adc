import type { Diagnostic, Place } from "../engine/replies.ts";

/** Its own place first, then those of its notes. */
export function placesOf({ remark, notes }: Diagnostic): Place[] {
  return [remark, ...notes].flatMap(({ place }) => place ?? []);
}

/** One mistake in a multiclass can be reported thousands of times. */
export const mostProblemsShown = 200;

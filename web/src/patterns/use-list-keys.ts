import { type KeyboardEvent, useEffect, useRef } from "react";
import { clamp, rowSteps } from "../controls/list-keys.ts";
import { jumpTo, selectForm } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { currentFormIndex } from "../state/selectors.ts";
import type { Listing } from "./listing.ts";

const formSteps: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** Up and down move between patterns; left and right between the forms of one. */
export function useListKeys(listing: Listing): (event: KeyboardEvent) => void {
  const store = useExplorerStore();
  // Keys can come faster than the worker answers, so they count from the last one asked for.
  const pending = useRef<number | null>(null);
  useEffect(() => {
    const isSettled =
      listing.pager.row(listing.position ?? -1)?.name === store.getState().route.pattern;
    if (isSettled || listing.position === null) pending.current = null;
  }, [store, listing]);

  async function stepPattern(step: number): Promise<void> {
    const { pager, position } = listing;
    const index = clamp((pending.current ?? position ?? -1) + step, pager.total);
    pending.current = index;
    await pager.load(index, index);
    const row = pager.row(index);
    if (row) jumpTo(store, { pattern: row.name }, "replace");
  }

  return (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const patternStep = rowSteps[event.key];
    const formStep = formSteps[event.key];
    if (patternStep) void stepPattern(patternStep);
    else if (formStep) {
      selectForm(store, clamp(currentFormIndex(store.getState()) + formStep, listing.forms.length));
    } else return;
    event.preventDefault();
  };
}

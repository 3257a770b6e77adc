import type { KeyboardEvent } from "react";
import { clamp, rowSteps } from "../controls/list-keys.ts";
import { jumpTo, selectForm } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { currentFormIndex } from "../state/selectors.ts";
import { useInTurn } from "../state/use-in-turn.ts";
import type { Listing } from "./listing.ts";

const formSteps: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** Up and down move between patterns; left and right between the forms of one. */
export function useListKeys(listing: Listing): (event: KeyboardEvent) => void {
  const store = useExplorerStore();
  const inTurn = useInTurn();

  /** The list on show may be an earlier search's, so the worker says where the selection stands. */
  function stepPattern(step: number): void {
    inTurn(async (ask, { search, mode, pattern }) => {
      const [position, { total }] = await ask((workspace) =>
        Promise.all([
          workspace.patternPosition(search, mode, pattern),
          workspace.listPatterns(search, mode, 0, 0),
        ]),
      );
      const index = clamp((position ?? (pattern ? -1 : 0)) + step, total);
      const { rows } = await ask((workspace) => workspace.listPatterns(search, mode, index, 1));
      if (rows[0]) jumpTo(store, { pattern: rows[0].name }, "replace");
    });
  }

  return (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const patternStep = rowSteps[event.key];
    const formStep = formSteps[event.key];
    if (patternStep) stepPattern(patternStep);
    else if (formStep) {
      selectForm(store, clamp(currentFormIndex(store.getState()) + formStep, listing.forms.length));
    } else return;
    event.preventDefault();
  };
}

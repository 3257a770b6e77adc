import { useEffect, useRef } from "react";
import type { Place } from "../engine/replies.ts";
import { reveal } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";

/** Shows the text of what is open. Only once for each name, so the editor stays put during an edit. */
export function useRevealOnOpening(name: string | undefined, place: Place | undefined): void {
  const store = useExplorerStore();
  const revealed = useRef("");
  useEffect(() => {
    if (!name || !place || name === revealed.current) return;
    revealed.current = name;
    reveal(store, { place, marked: false });
  }, [store, name, place]);
}

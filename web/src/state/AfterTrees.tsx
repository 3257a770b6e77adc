import { type ReactNode, useEffect, useState } from "react";
import { createStore } from "zustand/vanilla";
import { ShownStateContext, useExplorerStore } from "./context.ts";

/** Longer than a quick typist's gap. Drawing between keys makes the next one wait for a frame. */
const pauseMs = 150;

/** What is inside sees an edit, and what follows from it, only once the typing pauses. */
export function AfterTrees({ children }: { children: ReactNode }): ReactNode {
  const store = useExplorerStore();
  const [shown] = useState(() => createStore(store.getState));
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function catchUp(): void {
      clearTimeout(timer);
      timer = undefined;
      shown.setState(store.getState(), true);
    }
    catchUp();
    const unsubscribe = store.subscribe(({ texts }, before) => {
      if (texts !== before.texts) {
        clearTimeout(timer);
        timer = setTimeout(catchUp, pauseMs);
      } else if (timer === undefined) catchUp();
    });
    // A field must never be given an old value.
    window.addEventListener("focusin", catchUp);
    return () => {
      window.removeEventListener("focusin", catchUp);
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store, shown]);
  return <ShownStateContext value={shown}>{children}</ShownStateContext>;
}

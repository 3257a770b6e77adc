import { type ReactNode, useEffect, useState } from "react";
import { createStore } from "zustand/vanilla";
import { ShownStateContext, useExplorerStore } from "./context.ts";

/** Long enough for the worker's answer to a key to be drawn, and too short to be seen. */
const lagMs = 40;

/** What is inside sees an edit, and what follows from it, only once the trees have had their turn. */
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
      if (timer !== undefined) return;
      if (texts === before.texts) catchUp();
      else timer = setTimeout(catchUp, lagMs);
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

import { type DOMAttributes, useEffect } from "react";
import { lightNode } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";

/** Handlers that mark a part of the graphs, by its `idOf`, while an element is pointed at. */
export function useLighting(id: number | null): DOMAttributes<HTMLElement> {
  const store = useExplorerStore();
  const light = (): void => lightNode(store, id);
  const dim = (): void => lightNode(store, null);
  // An element can go from under the pointer without the pointer leaving it.
  useEffect(() => () => lightNode(store, null), [store]);
  return { onPointerEnter: light, onPointerLeave: dim, onFocus: light, onBlur: dim };
}

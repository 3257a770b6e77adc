import { createContext, useContext } from "react";
import { useStore } from "zustand";
import type { ExplorerState, ExplorerStore } from "./store.ts";

/** The store comes from context, so that one page can hold several explorers. */
export const ExplorerContext = createContext<ExplorerStore | null>(null);

export function useExplorerStore(): ExplorerStore {
  const store = useContext(ExplorerContext);
  if (!store) throw new Error("this component needs an ExplorerContext above it");
  return store;
}

export function useExplorer<T>(select: (state: ExplorerState) => T): T {
  return useStore(useExplorerStore(), select);
}

import { createContext, useContext } from "react";
import { type StoreApi, useStore } from "zustand";
import type { ExplorerState, ExplorerStore } from "./store.ts";

/** The store comes from context, so that one page can hold several explorers. */
export const ExplorerContext = createContext<ExplorerStore | null>(null);

/** A copy of the state that may lag behind the store. */
export const ShownStateContext = createContext<StoreApi<ExplorerState> | null>(null);

export function useExplorerStore(): ExplorerStore {
  const store = useContext(ExplorerContext);
  if (!store) throw new Error("this component needs an ExplorerContext above it");
  return store;
}

export function useExplorer<T>(select: (state: ExplorerState) => T): T {
  const store = useExplorerStore();
  return useStore(useContext(ShownStateContext) ?? store, select);
}

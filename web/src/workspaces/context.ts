import { createContext, useContext } from "react";
import { useStore } from "zustand";
import type { Desk, DeskState } from "./desk.ts";
import type { Session } from "./session.ts";

/** Only what belongs to the full page may use it. The panes must work without. */
export const DeskContext = createContext<{ desk: Desk; session: Session } | null>(null);

export function useDesk(): { desk: Desk; session: Session } {
  const context = useContext(DeskContext);
  if (!context) throw new Error("this component needs a DeskContext above it");
  return context;
}

export function useDeskState<T>(select: (state: DeskState) => T): T {
  return useStore(useDesk().desk.state, select);
}

import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { ExplorerContext } from "../state/context.ts";
import { DeskContext } from "../workspaces/context.ts";
import type { Desk } from "../workspaces/desk.ts";
import { App } from "./App.tsx";

/** Each workspace gets new panes, so that no undo history or scrolling passes from one to another. */
export function Page({ desk }: { desk: Desk }): ReactNode {
  const session = useStore(desk.state, (state) => state.session);
  const context = useMemo(() => session && { desk, session }, [desk, session]);
  if (!session) return <main className="centred muted if-slow">Opening…</main>;
  return (
    <DeskContext key={session.key} value={context}>
      <ExplorerContext value={session.store}>
        <App />
      </ExplorerContext>
    </DeskContext>
  );
}

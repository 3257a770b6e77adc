import { useRef } from "react";
import type { Ask, LoadedTarget } from "../engine/engine.ts";
import { useExplorerStore } from "./context.ts";
import type { Route } from "./route.ts";

type Job = (ask: Ask, route: Route) => Promise<void>;

/** Keys can come faster than the worker answers, so each job starts where the one before ended. */
export function useInTurn(): (job: Job) => void {
  const store = useExplorerStore();
  const last = useRef<{ target: LoadedTarget; done: Promise<void> } | null>(null);
  return (job) => {
    const target = store.getState().snapshot?.target;
    if (!target) return;
    // A worker that has been replaced never answers.
    const before = last.current?.target === target ? last.current.done : Promise.resolve();
    last.current = { target, done: before.then(() => job(target.ask, store.getState().route)) };
  };
}

import "./problems.css";
import type { ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import type { Fix } from "../engine/replies.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { applyFix, canApply } from "../state/edits.ts";
import { Message } from "./Message.tsx";

export function Fixes({ fixes }: { fixes: Fix[] }): ReactNode {
  const store = useExplorerStore();
  const offered = useExplorer(useShallow((state) => fixes.filter((fix) => canApply(state, fix))));
  if (offered.length === 0) return null;
  return (
    <div className="fixes">
      {offered.map((fix, index) => (
        <button key={index} type="button" className="button" onClick={() => applyFix(store, fix)}>
          Fix: <Message text={fix.title} />
        </button>
      ))}
    </div>
  );
}

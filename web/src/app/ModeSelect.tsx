import type { ReactNode } from "react";
import { Select } from "../controls/Select.tsx";
import { navigate } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";

export function ModeSelect(): ReactNode {
  const store = useExplorerStore();
  const mode = useExplorer((state) => state.route.mode);
  const modes = useExplorer((state) => state.snapshot?.summary.modes) ?? [];
  return (
    <Select
      label="Mode"
      value={mode}
      disabled={modes.length < 2}
      options={[{ value: "", text: "all" }, ...modes.map((name) => ({ value: name, text: name }))]}
      onChange={(mode) => navigate(store, { mode })}
    />
  );
}

import type { ReactNode } from "react";
import { formatCount, shorten } from "../controls/format.ts";
import { Select } from "../controls/Select.tsx";
import { navigate } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";

/** Picks among the patterns that the statement under the caret makes, if it makes several. */
export function InstanceSelect(): ReactNode {
  const store = useExplorerStore();
  const page = useExplorer((state) => state.patternsAtCaret);
  const current = useExplorer((state) => state.route.pattern);
  if (!page || page.total < 2) return null;
  const options = page.rows.map(({ name, source }) => ({
    value: name,
    text: `${name}: ${shorten(source, 70)}`,
  }));
  if (!options.some(({ value }) => value === current))
    options.unshift({ value: current, text: current });
  const shown = page.rows.length < page.total ? `${page.rows.length} of ` : "";
  return (
    <Select
      label={`${shown}${formatCount(page.total)} patterns here`}
      value={current}
      options={options}
      onChange={(pattern) => navigate(store, { pattern })}
    />
  );
}

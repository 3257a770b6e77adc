import type { CSSProperties, ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import type { PatternRow } from "../engine/replies.ts";
import { selectPattern, showPane } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";

interface PatternLineProps {
  id: string;
  style: CSSProperties;
  row: PatternRow;
  index: number;
  total: number;
}

export function PatternLine({ row, index, total, ...box }: PatternLineProps): ReactNode {
  const store = useExplorerStore();
  const isSelected = useExplorer((state) => state.route.pattern === row.name);
  function open(): void {
    selectPattern(store, row.name);
    showPane(store, "main");
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list keeps the focus and handles the keys
    <div
      {...box}
      className="line pattern-line"
      role="treeitem"
      aria-level={1}
      aria-posinset={index + 1}
      aria-setsize={total}
      aria-selected={isSelected}
      title={`${row.name}\n${row.source}\n→ ${row.result}`}
      onClick={open}
    >
      <div>
        <span className="ellipsis">{row.source}</span>
      </div>
      <div className="muted">
        <span className="ellipsis">→ {row.result}</span>
        {row.broken && (
          <span className="tag tag-error">
            <Icon name="error" />
            broken
          </span>
        )}
        {row.formCount > 1 && <span className="form-count">{row.formCount} forms</span>}
      </div>
    </div>
  );
}

import "./names.css";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactNode, useCallback, useEffect, useId, useRef } from "react";
import { plural } from "../controls/format.ts";
import { clamp, rowSteps } from "../controls/list-keys.ts";
import { SearchField } from "../controls/SearchField.tsx";
import type { Name, NamePage } from "../engine/replies.ts";
import { jumpTo, navigate, showPane } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { useInTurn } from "../state/use-in-turn.ts";
import { itemOf } from "./routes.ts";

const rowHeight = 40;
/** Three of these are fetched around what is in view. */
const chunk = 50;

export interface NameQuery {
  filter: string;
  selected: string;
  offset: number;
  limit: number;
}

interface NameBrowserProps {
  /** In the singular, such as "instruction". */
  noun: string;
  /** Says how many there are, where the noun would mislead. */
  countOf?: (total: number) => string;
  /** Memoised. */
  list: (query: NameQuery) => Question<NamePage>;
}

/** A view's sidebar: the names that the route's filter finds, of which one is the route's item. */
export function NameBrowser({ noun, countOf, list }: NameBrowserProps): ReactNode {
  const store = useExplorerStore();
  const filter = useExplorer((state) => state.route.filter);
  const selected = useExplorer((state) => state.route.item);
  const scroller = useRef<HTMLDivElement>(null);
  const id = useId();

  const { reply: found, isStale } = useAnswer(
    useCallback<Question<NamePage>>(
      (workspace) => list({ filter, selected, offset: 0, limit: 1 })(workspace),
      [list, filter, selected],
    ),
  );
  const total = found?.total ?? 0;
  const position = found?.position ?? null;
  const virtualizer = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  const items = virtualizer.getVirtualItems();
  const offset = Math.max(0, Math.floor((items[0]?.index ?? 0) / chunk) - 1) * chunk;
  const { reply: near } = useAnswer(
    useCallback<Question<{ filter: string; offset: number; rows: Name[] }>>(
      async (workspace) => {
        const { rows } = await list({ filter, selected: "", offset, limit: 3 * chunk })(workspace);
        return { filter, offset, rows };
      },
      [list, filter, offset],
    ),
  );

  // A link that names nothing opens the first that is listed.
  const first = isStale ? undefined : found?.rows[0];
  useEffect(() => {
    if (!selected && first) navigate(store, { item: itemOf(first) }, "replace");
  }, [store, selected, first]);
  useEffect(() => {
    const row = position ?? 0;
    // A key moves to a row that is drawn already. After a jump, both neighbours are worth seeing.
    const isDrawn = virtualizer.getVirtualIndexes().includes(row);
    if (total > 0) virtualizer.scrollToIndex(row, { align: isDrawn ? "auto" : "center" });
  }, [virtualizer, position, total]);

  const inTurn = useInTurn();
  function move(step: number): void {
    inTurn(async (ask, route) => {
      const query = { filter: route.filter, selected: route.item, offset: 0, limit: 0 };
      const now = await ask(list(query));
      const index = clamp((now.position ?? -1) + step, now.total);
      const [row] = (await ask(list({ ...query, offset: index, limit: 1 }))).rows;
      if (row) jumpTo(store, { item: itemOf(row), part: "" }, "replace");
    });
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = rowSteps[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move(step);
  }
  function enterList(): void {
    if (filter) jumpTo(store, { item: "", part: "" });
    scroller.current?.focus();
  }
  function open(row: Name): void {
    jumpTo(store, { item: itemOf(row), part: "" });
    showPane(store, "main");
  }

  const rowAt = (index: number): Name | undefined => near?.rows[index - near.offset];
  const isActiveDrawn = items.some(({ index }) => index === position && rowAt(index));
  return (
    <>
      <div className="toolbar">
        <SearchField
          label={`Search ${noun}s`}
          value={filter}
          onChange={(filter) => navigate(store, { filter }, "replace")}
          onEnterList={enterList}
        />
      </div>
      <p className="list-count" aria-live="polite">
        {found && (countOf?.(total) ?? plural(total, noun))}
      </p>
      <div
        ref={scroller}
        className="list"
        role="listbox"
        aria-label={`${noun}s`}
        aria-busy={near?.filter !== filter}
        aria-activedescendant={isActiveDrawn ? `${id}${position}` : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: virtualizer.getTotalSize() }}>
          {items.map(({ index, start }) => {
            const row = rowAt(index);
            return (
              row && (
                // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list keeps the focus and handles the keys
                <div
                  key={index}
                  id={`${id}${index}`}
                  className="line name-line"
                  role="option"
                  aria-posinset={index + 1}
                  aria-setsize={total}
                  aria-selected={itemOf(row) === selected}
                  style={{ top: start, height: rowHeight }}
                  title={`${row.name}\n${row.note}`}
                  onClick={() => open(row)}
                >
                  <div className="ellipsis">{row.name}</div>
                  <div className="muted ellipsis">{row.note}</div>
                </div>
              )
            );
          })}
        </div>
      </div>
    </>
  );
}

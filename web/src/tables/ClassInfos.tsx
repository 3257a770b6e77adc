import { useVirtualizer } from "@tanstack/react-virtual";
import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useId,
  useMemo,
  useRef,
} from "react";
import { formatCount } from "../controls/format.ts";
import { clamp, rowSteps } from "../controls/list-keys.ts";
import { SearchField } from "../controls/SearchField.tsx";
import type { ClassInfoRow } from "../engine/replies.ts";
import { navigate } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { ClassLink } from "./ClassLink.tsx";
import { matching, usesOffset } from "./class-filter.ts";
import { OffsetButton, type OffsetMarking } from "./OffsetButton.tsx";

/** As `--line` in tables.css. */
const lineHeight = 24;
const sizeColumns = [
  { title: "Size", field: "size" },
  { title: "Spill", field: "spillSize" },
  { title: "Align", field: "spillAlignment" },
] as const;

interface ClassInfosProps extends OffsetMarking {
  /** Undefined while they are being synthesised. */
  classes: ClassInfoRow[] | undefined;
}

export function ClassInfos({ classes, ...marking }: ClassInfosProps): ReactNode {
  const store = useExplorerStore();
  const filter = useExplorer((state) => state.route.filter);
  const selected = useExplorer((state) => state.route.part);
  const rows = useMemo(() => matching(classes ?? [], filter), [classes, filter]);
  const position = rows.findIndex(({ name }) => name === selected);
  const hasModes = classes?.some(({ infos }) => infos.length > 1) ?? false;
  const grid = useRef<HTMLTableElement>(null);
  const id = useId();

  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => grid.current,
    estimateSize: (index) => lineHeight * (rows[index]?.infos.length ?? 1),
    // Heights are estimated again whenever this function changes.
    getItemKey: useCallback((index: number) => rows[index]?.id ?? index, [rows]),
    // For the heading.
    scrollMargin: lineHeight,
    scrollPaddingStart: lineHeight,
    overscan: 6,
  });
  // A new filter starts from the top.
  useEffect(() => {
    if (position >= 0) virtualizer.scrollToIndex(position);
    else virtualizer.scrollToOffset(0);
  }, [virtualizer, position, filter]);

  function select(index: number): void {
    const row = rows[clamp(index, rows.length)];
    if (row) navigate(store, { part: row.name }, "replace");
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = rowSteps[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    select(position + step);
  }
  function enterList(): void {
    select(0);
    grid.current?.focus();
  }

  const items = virtualizer.getVirtualItems();
  return (
    <>
      <div className="toolbar class-tools">
        <h2>RegClassInfos</h2>
        <span className="muted ellipsis class-count" aria-live="polite">
          {classes ? countOf(rows, classes) : "Synthesising classes…"}
        </span>
        <SearchField
          label="Search classes"
          value={filter}
          onChange={(filter) => navigate(store, { filter }, "replace")}
          onEnterList={enterList}
        />
      </div>
      <table
        ref={grid}
        className="class-infos"
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: arrows move its selection
        role="grid"
        aria-label="Register classes"
        aria-rowcount={rows.length + 1}
        aria-activedescendant={items.some(({ index }) => index === position) ? id : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr aria-rowindex={1}>
            <th>ID</th>
            <th className="class-name">Class</th>
            {hasModes && <th className="class-modes">Modes</th>}
            {sizeColumns.map(({ title }) => (
              <th key={title}>{title}</th>
            ))}
            <th>List</th>
          </tr>
        </thead>
        <tbody style={{ height: virtualizer.getTotalSize() }}>
          {items.map(({ index, start }) => {
            const row = rows[index];
            return (
              row && (
                <tr
                  key={row.id}
                  id={index === position ? id : undefined}
                  aria-rowindex={index + 2}
                  aria-selected={index === position}
                  data-marked={usesOffset(row, marking.marked) || undefined}
                  style={{ top: start - lineHeight }}
                  onClick={({ target }) => {
                    if (target instanceof Element && !target.closest("a, button")) select(index);
                  }}
                >
                  <Cells row={row} hasModes={hasModes} {...marking} />
                </tr>
              )
            );
          })}
        </tbody>
      </table>
    </>
  );
}

function countOf(rows: ClassInfoRow[], all: ClassInfoRow[]): string {
  const total = `${formatCount(all.length)} ${all.length === 1 ? "class" : "classes"}`;
  if (rows.length < all.length) return `${formatCount(rows.length)} of ${total}`;
  return `${total}, ${formatCount(all.filter((row) => row.synthesised).length)} synthesised`;
}

/** A class whose entry depends on the mode has a line for each. */
function Cells(props: { row: ClassInfoRow; hasModes: boolean } & OffsetMarking): ReactNode {
  const { row, hasModes, marked, onPoint } = props;
  const { infos } = row;
  return (
    <>
      <td className="muted">{row.id}</td>
      <td className="class-name" title={row.name}>
        <ClassLink name={row.name} tabIndex={-1} />
        {row.synthesised && <span className="tag">synthesised</span>}
      </td>
      {hasModes && (
        <td className="class-modes muted">
          {infos.map(({ modes }) => (
            <div key={modes[0]} className="ellipsis" title={modes.join(", ")}>
              {infos.length === 1 ? "all" : modes.join(", ")}
            </div>
          ))}
        </td>
      )}
      {sizeColumns.map(({ field }) => (
        <td key={field}>
          {infos.map((info) => (
            <div key={info.modes[0]}>{info[field]}</div>
          ))}
        </td>
      ))}
      <td>
        {infos.map(({ modes, offset }) => (
          <div key={modes[0]} data-marked={offset === marked || undefined}>
            <OffsetButton offset={offset} onPoint={onPoint} tabIndex={-1} />
          </div>
        ))}
      </td>
    </>
  );
}

import "./matrix.css";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type CSSProperties, Fragment, type PointerEvent, type ReactNode, useRef } from "react";
import { useSize } from "../controls/use-size.ts";
import type { TypeFamily } from "../engine/replies.ts";
import { textWidth } from "../types/text-width.ts";

const cellSize = 24;
const fontSize = 12;
const padding = 16;

export interface Heading {
  name: string;
  /** A link that shows the name. */
  link: ReactNode;
}

export interface Cell {
  column: number;
  family: TypeFamily;
  /** It holds in only some hardware modes. */
  isPartial: boolean;
  description: string;
  count?: number;
}

export interface Row extends Heading {
  /** Those that are filled, from left to right. */
  cells: Cell[];
}

interface MatrixProps {
  label: string;
  /** What the rows are. */
  corner: string;
  columns: Heading[];
  rows: Row[];
  /** It stays in view under the columns' names. */
  pinned?: Row;
}

function widthOf(headings: Heading[]): number {
  return (
    headings.reduce((most, { name }) => Math.max(most, textWidth(name, fontSize)), 0) + padding
  );
}

/** A sparse table with fixed headings. Only filled cells, in the rows that are in view, are drawn. */
export function Matrix({ label, corner, columns, rows, pinned }: MatrixProps): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const room = useSize(scroller);
  const rowHeadWidth = Math.min(Math.max(widthOf(rows), 110), Math.round(room.width * 0.4));
  const columnHeadHeight = Math.min(widthOf(columns), 130);
  const headRowCount = pinned ? 2 : 1;
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => cellSize,
    overscan: 10,
  });
  const items = virtualizer.getVirtualItems();
  const [above, below] = [
    items[0]?.start ?? 0,
    virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0),
  ];

  /** Set directly, so that moving the pointer draws no rows again. */
  function lightColumn({ currentTarget: table, clientX }: PointerEvent<HTMLElement>): void {
    const x = clientX - table.getBoundingClientRect().left - rowHeadWidth;
    table.style.setProperty("--lit-column", String(Math.floor(x / cellSize)));
  }

  const style = {
    width: rowHeadWidth + columns.length * cellSize,
    "--cell": `${cellSize}px`,
    "--row-head": `${rowHeadWidth}px`,
    "--column-head": `${columnHeadHeight}px`,
  } as CSSProperties;
  const draw = (row: Row, index: number): ReactNode => (
    <MatrixRow key={row.name} row={row} index={index} columnCount={columns.length} />
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={scroller} className="matrix" aria-label={label} tabIndex={0}>
      <table style={style} aria-rowcount={headRowCount + rows.length} onPointerMove={lightColumn}>
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col">{corner}</th>
            {columns.map(({ name, link }) => (
              <th key={name} scope="col" title={name}>
                {link}
              </th>
            ))}
          </tr>
          {pinned && draw(pinned, 2)}
        </thead>
        <tbody>
          {above > 0 && <tr style={{ height: above }} />}
          {items.map(({ index }) => rows[index] && draw(rows[index], headRowCount + index + 1))}
          {below > 0 && <tr style={{ height: below }} />}
        </tbody>
      </table>
    </section>
  );
}

function MatrixRow(props: { row: Row; index: number; columnCount: number }): ReactNode {
  const { name, link, cells } = props.row;
  /** One empty cell for all those between a filled one and `column`. */
  function gap(after: Cell | undefined, column: number): ReactNode {
    const span = column - (after ? after.column + 1 : 0);
    return span > 0 && <td colSpan={span} />;
  }
  return (
    <tr aria-rowindex={props.index}>
      <th scope="row" title={name}>
        {link}
      </th>
      {cells.map(({ column, family, isPartial, description, count }, position) => (
        <Fragment key={column}>
          {gap(cells[position - 1], column)}
          <td title={description}>
            <span className="matrix-mark" data-family={family} data-partial={isPartial}>
              {count}
            </span>
          </td>
        </Fragment>
      ))}
      {gap(cells.at(-1), props.columnCount)}
    </tr>
  );
}

export function MatrixKey({ whole }: { whole: string }): ReactNode {
  return (
    <p className="matrix-key muted">
      <span className="matrix-mark" data-family="other" /> {whole}
      <span className="matrix-mark" data-family="other" data-partial /> only in some modes
    </p>
  );
}

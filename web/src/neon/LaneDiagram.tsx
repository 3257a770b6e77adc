import type { ReactNode } from "react";
import type { NeonShuffle } from "../engine/replies.ts";

const cellHeight = 20;
const rowGap = 34;
const labelWidth = 44;
const width = 320;
const widestCell = 40;

/** One lane of one operand. */
interface Lane {
  operand: number;
  index: number;
}

function textOf({ operand, index }: Lane): string {
  return `${"ab"[operand] ?? "?"}${index}`;
}

interface LaneDiagramProps {
  shuffle: NeonShuffle;
  /** What to call the two operands. */
  operands: string[];
}

/** The result, between the first operand above it and the second below, with lane 0 on the left. */
export function LaneDiagram({
  shuffle: { laneCount, lanes },
  operands,
}: LaneDiagramProps): ReactNode {
  const picks = lanes.map((lane) => ({
    operand: Math.floor(lane / laneCount),
    index: lane % laneCount,
  }));
  const cell = Math.min(widestCell, (width - labelWidth - 1) / Math.max(laneCount, picks.length));
  const leftOf = (index: number): number => labelWidth + index * cell;
  const topOf = (row: number): number => 0.5 + row * (cellHeight + rowGap);
  const lanesOf = (operand: number): Lane[] =>
    Array.from({ length: laneCount }, (_, index) => ({ operand, index }));
  const isPicked = (lane: Lane): boolean => picks.some((pick) => textOf(pick) === textOf(lane));

  const rows = [
    { title: operands[0], cells: lanesOf(0) },
    { title: "result", cells: picks },
    { title: operands[1], cells: lanesOf(1) },
  ].slice(0, picks.some(({ operand }) => operand > 0) ? 3 : 2);
  return (
    <svg
      className="lanes"
      viewBox={`0 0 ${width} ${topOf(rows.length) - rowGap + 1}`}
      role="img"
      aria-label={`Lanes of the result: ${picks.map(textOf).join(" ")}`}
    >
      {picks.map(({ operand, index }, position) => (
        <line
          key={position}
          data-operand={operand}
          x1={leftOf(index + 0.5)}
          y1={operand === 0 ? topOf(0) + cellHeight : topOf(2)}
          x2={leftOf(position + 0.5)}
          y2={operand === 0 ? topOf(1) : topOf(1) + cellHeight}
        />
      ))}
      {rows.map(({ title, cells }, row) => (
        <g key={row} transform={`translate(0 ${topOf(row)})`}>
          <text className="lane-title" y={cellHeight / 2}>
            {title}
          </text>
          {cells.map((lane, position) => (
            <g key={position} data-operand={isPicked(lane) ? lane.operand : undefined}>
              <rect x={leftOf(position)} width={cell} height={cellHeight} />
              <text x={leftOf(position + 0.5)} y={cellHeight / 2} fontSize={Math.min(11, cell / 2)}>
                {textOf(lane)}
              </text>
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}

import type { ReactNode } from "react";
import type { Mark } from "../engine/replies.ts";
import { markLooks } from "./marks.ts";

const radius = 8;

/** One badge for each kind of mark, on the top right corner of a card. */
export function MarkBadges({ marks, right }: { marks: Mark[]; right: number }): ReactNode {
  return [...new Set(marks.map(({ kind }) => kind))].map((kind, index) => (
    <g
      key={kind}
      className="mark-badge"
      data-mark={kind}
      transform={`translate(${right - 2 - 2 * radius * index} 0)`}
    >
      <circle r={radius} />
      <text>{markLooks[kind].sign}</text>
    </g>
  ));
}

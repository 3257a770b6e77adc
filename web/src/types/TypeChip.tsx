import "./types.css";
import type { ReactNode } from "react";
import { type Chip, chipFontSize, chipHeight, chipWidth } from "./chips.ts";

/** The shape repeats what the colour says: floats are round, vectors stacked, pointers pointed. */
function ChipShape({ chip }: { chip: Chip }): ReactNode {
  const width = chipWidth(chip);
  const { family } = chip;
  if (family === "pointer") {
    return <path d={`M0 0H${width - 6}l6 ${chipHeight / 2}l-6 ${chipHeight / 2}H0z`} />;
  }
  const radius = family === "float" || family === "floatVector" ? chipHeight / 2 : 2;
  const isVector = family === "integerVector" || family === "floatVector";
  return (
    <>
      <rect width={width} height={chipHeight} rx={radius} />
      {isVector && <rect width={width - 3} height={chipHeight} rx={radius} />}
    </>
  );
}

/** A chip inside a drawing. */
export function TypeChip({ chip, x, y }: { chip: Chip; x: number; y: number }): ReactNode {
  return (
    <g
      className="chip"
      data-family={chip.family}
      data-folded={chip.folded || undefined}
      transform={`translate(${x} ${y})`}
    >
      <ChipShape chip={chip} />
      <text x={chipWidth(chip) / 2 - 1} y={chipHeight / 2} fontSize={chipFontSize}>
        {chip.text}
      </text>
    </g>
  );
}

/** A chip among text. */
export function InlineTypeChip({ chip }: { chip: Chip }): ReactNode {
  return (
    <svg width={chipWidth(chip) + 1} height={chipHeight + 1} role="img" aria-label={chip.text}>
      <TypeChip chip={chip} x={0.5} y={0.5} />
    </svg>
  );
}

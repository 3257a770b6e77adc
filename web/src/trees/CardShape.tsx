import type { ReactNode } from "react";
import type { NodeKind } from "../engine/replies.ts";
import { titleHeight } from "./card.ts";
import { type Corners, kinds } from "./kinds.ts";

const cornerSizes: Record<Corners, number> = { round: 11, square: 2, cut: 7 };

function outline(corners: Corners, width: number, height: number, flatBottom: boolean): string {
  const top = Math.min(cornerSizes[corners], height / 2);
  const bottom = flatBottom ? 0 : top;
  const corner = (size: number, x: number, y: number): string =>
    corners === "cut" ? `L${x} ${y}` : `A${size} ${size} 0 0 1 ${x} ${y}`;
  return (
    `M${top} 0H${width - top}${corner(top, width, top)}` +
    `V${height - bottom}${corner(bottom, width - bottom, height)}` +
    `H${bottom}${corner(bottom, 0, height - bottom)}V${top}${corner(top, top, 0)}z`
  );
}

interface CardShapeProps {
  kind: NodeKind;
  width: number;
  height: number;
}

export function CardShape({ kind, width, height }: CardShapeProps): ReactNode {
  const { corners } = kinds[kind];
  const whole = outline(corners, width, height, false);
  const title = height > titleHeight ? outline(corners, width, titleHeight, true) : whole;
  return (
    <>
      <path className="card-halo" d={whole} />
      <path className="card-body" d={whole} />
      <path className="card-title" d={title} />
      <path className="card-outline" d={whole} />
    </>
  );
}

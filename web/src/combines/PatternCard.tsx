import type { ReactNode, SVGProps } from "react";
import type { CombineOperand } from "../engine/replies.ts";
import {
  type Box,
  badgeWidth,
  fontSize,
  lineHeight,
  type Port,
  padding,
  smallFontSize,
} from "./cards.ts";
import { classColour, classLetter } from "./classes.ts";
import type { PlacedCard } from "./scene.ts";
import type { Spot } from "./selection.ts";

/** What makes a part of a card selectable. */
export type SpotProps = SVGProps<SVGGElement> & { "data-lit": true | undefined };

function describe({ text, isResult, type, typeClass, isFaulty }: CombineOperand): string {
  const typeWords = [type, typeClass !== null && `class ${classLetter(typeClass)}`];
  return [text, isResult ? "result" : "input", ...typeWords, isFaulty && "error"]
    .filter(Boolean)
    .join(", ");
}

function PortShape({ port: { operand, text, type, width, height } }: { port: Port }): ReactNode {
  const { typeClass } = operand;
  return (
    <>
      <rect className="outline" width={width} height={height} rx={operand.value ? height / 2 : 3} />
      {typeClass !== null && (
        <g className="class-badge" transform={`translate(${height / 2} ${height / 2})`}>
          <circle r={height / 2 - 3} />
          <text fontSize={smallFontSize}>{classLetter(typeClass)}</text>
        </g>
      )}
      <text x={padding + (typeClass === null ? 0 : badgeWidth)} y={height / 2} fontSize={fontSize}>
        {text}
        {type && (
          <tspan className="port-type" fontSize={smallFontSize} data-inferred={operand.isInferred}>
            {` ${type}`}
          </tspan>
        )}
      </text>
    </>
  );
}

interface PatternCardProps {
  card: PlacedCard;
  /** The value whose other mentions are marked. */
  markedValue: string | null;
  propsOf: (spot: Spot, box: Box) => SpotProps;
}

export function PatternCard({ card, markedValue, propsOf }: PatternCardProps): ReactNode {
  const { index, node, body, title, lines, ports } = card;
  const top = 2 * body.y + (padding + lineHeight) / 2;
  const isCode = node.kind === "code";
  return (
    <g transform={`translate(${card.x} ${card.y})`}>
      <g
        className="pattern-card"
        aria-label={[title, ...lines].join(", ")}
        data-kind={node.kind}
        data-root={node.isRoot || undefined}
        data-faulty={node.isFaulty || undefined}
        {...propsOf({ node: index, operand: null }, card)}
      >
        <rect className="outline" {...body} rx={5} />
        {[title, ...lines].map((line, row) => (
          <text
            key={row}
            className={row === 0 ? "pattern-title" : "pattern-line"}
            x={isCode ? padding : body.width / 2}
            y={top + row * lineHeight}
            fontSize={row === 0 ? fontSize : smallFontSize}
          >
            {line}
          </text>
        ))}
      </g>
      {ports.map((port) => (
        <g
          key={port.index}
          className="port"
          transform={`translate(${port.x} ${port.y})`}
          aria-label={describe(port.operand)}
          data-class={classColour(port.operand.typeClass)}
          data-marked={port.operand.value === markedValue || undefined}
          data-faulty={port.operand.isFaulty || undefined}
          {...propsOf(
            { node: index, operand: port.index },
            { ...port, x: card.x + port.x, y: card.y + port.y },
          )}
        >
          <PortShape port={port} />
        </g>
      ))}
    </g>
  );
}

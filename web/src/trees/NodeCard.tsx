import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { nodeTitle } from "../state/nodes.ts";
import { TypeChip } from "../types/TypeChip.tsx";
import { describeRow } from "../types/type-rows.ts";
import { CardShape } from "./CardShape.tsx";
import { captionFontSize, titleFontSize, titleHeight } from "./card.ts";
import type { TreeInteraction } from "./interaction.ts";
import { MarkBadges } from "./MarkBadges.tsx";
import type { PlacedNode } from "./tree-layout.ts";

interface NodeCardProps {
  placed: PlacedNode;
  isTabStop: boolean;
  interaction: TreeInteraction;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function NodeCard({ placed, isTabStop, interaction, onKeyDown }: NodeCardProps): ReactNode {
  const { id, node, card } = placed;
  const isSelected = id === interaction.selectedId;
  const rows = interaction.rowsOf(node);
  const { step } = interaction;
  const marks = step && !step.showsMarks ? [] : node.marks;
  const remarks = marks.map(({ text }) => text).join("\n");
  const kind = interaction.wording.nameOf(node.kind);
  const description = [nodeTitle(node), kind, ...rows.map(describeRow)].join(", ");

  // Focus follows the selection within a tree, but is never taken from elsewhere.
  const element = useRef<SVGGElement>(null);
  useEffect(() => {
    const self = element.current;
    if (isSelected && self?.parentElement?.matches(":focus-within")) self.focus();
  }, [isSelected]);

  // A press also gives focus, but selecting then could move the node from under the pointer.
  function onFocus(): void {
    if (!isSelected && element.current?.matches(":focus-visible")) interaction.onSelect(id);
  }

  function onClick(event: MouseEvent): void {
    event.stopPropagation();
    const chip = event.target instanceof Element ? event.target.closest(".chip") : null;
    if (chip) interaction.onToggleFold(id);
    interaction.onSelect(id);
  }

  return (
    <g
      ref={element}
      className="card"
      role="treeitem"
      aria-label={description}
      aria-description={remarks || undefined}
      aria-level={placed.depth + 1}
      aria-selected={isSelected}
      tabIndex={isTabStop ? 0 : -1}
      data-kind={node.kind}
      data-named={node.name === interaction.hoveredName || undefined}
      data-untyped={(rows.length > 0 && rows.every((row) => row.types?.length === 0)) || undefined}
      data-fault={marks.some((mark) => mark.kind === "fault") || undefined}
      data-changed={step?.changed.includes(node.id) || undefined}
      data-involved={step?.involved.includes(node.id) || undefined}
      data-lit={node.id === interaction.litNode || undefined}
      transform={`translate(${placed.x} ${placed.y})`}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onFocus={onFocus}
      onPointerEnter={() => interaction.onHoverName(node.name || null)}
      onPointerLeave={() => interaction.onHoverName(null)}
    >
      <title>{remarks ? `${description}\n${remarks}` : description}</title>
      <CardShape kind={node.kind} width={card.width} height={card.height} />
      <text
        className="card-label"
        x={card.width / 2}
        y={titleHeight / 2}
        dy="0.35em"
        fontSize={titleFontSize}
      >
        {card.label}
        <tspan className="card-variable">{card.variable}</tspan>
      </text>
      {card.captions.map(({ text, x, y, anchor }) => (
        <text
          key={y}
          className="card-caption"
          {...{ x, y }}
          textAnchor={anchor}
          fontSize={captionFontSize}
        >
          {text}
        </text>
      ))}
      {card.chips.map(({ chip, x, y }) => (
        <TypeChip key={`${x} ${y}`} chip={chip} x={x} y={y} />
      ))}
      <MarkBadges marks={marks} right={card.width} />
    </g>
  );
}

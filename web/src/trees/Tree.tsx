import type { KeyboardEvent, ReactNode } from "react";
import type { TreeInteraction } from "./interaction.ts";
import { NodeCard } from "./NodeCard.tsx";
import type { PlacedTree } from "./scene.ts";
import { nodeAfterKey } from "./tree-keys.ts";
import type { PlacedNode } from "./tree-layout.ts";

interface TreeProps {
  tree: PlacedTree;
  interaction: TreeInteraction;
}

export function Tree({ tree, interaction }: TreeProps): ReactNode {
  const { root } = tree;
  const heading = interaction.wording.headingOf(tree.side);
  const tabStop = tree.nodes.find(({ id }) => id === interaction.selectedId) ?? root;

  function onKeyDown(event: KeyboardEvent, from: PlacedNode): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") interaction.onToggleFold(from.id);
    else if (event.key === "Escape") interaction.onSelect(null);
    else {
      const next = nodeAfterKey(tree, from, event.key);
      if (!next) return;
      interaction.onSelect(next.id);
    }
    event.preventDefault();
  }

  return (
    <g transform={`translate(${tree.x} ${tree.y})`}>
      <text className="tree-heading" x={root.x + root.card.width / 2} y={root.y - 8}>
        {heading}
      </text>
      <path className="tree-edges" d={tree.nodes.map(({ edge }) => edge).join("")} />
      <g role="tree" aria-label={`${heading} tree`}>
        {tree.nodes.map((placed) => (
          <NodeCard
            key={placed.id}
            placed={placed}
            isTabStop={placed.id === tabStop.id}
            interaction={interaction}
            onKeyDown={(event) => onKeyDown(event, placed)}
          />
        ))}
      </g>
    </g>
  );
}

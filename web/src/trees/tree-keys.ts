import type { Direction, PlacedNode, TreeLayout } from "./tree-layout.ts";

type Move = "parent" | "operand" | "previous" | "next";

/** Arrow keys go the way they point, whichever way the tree is drawn. */
const moves: Record<Direction, Record<string, Move>> = {
  down: { ArrowUp: "parent", ArrowDown: "operand", ArrowLeft: "previous", ArrowRight: "next" },
  right: { ArrowLeft: "parent", ArrowRight: "operand", ArrowUp: "previous", ArrowDown: "next" },
};

export function nodeAfterKey(
  { nodes, direction }: TreeLayout,
  from: PlacedNode,
  key: string,
): PlacedNode | undefined {
  if (key === "Home") return nodes[0];
  if (key === "End") return nodes.at(-1);
  const level = nodes.filter(({ depth }) => depth === from.depth);
  switch (moves[direction][key]) {
    case "parent":
      return nodes.find(({ id }) => id === from.parentId);
    case "operand":
      return nodes.find(({ parentId }) => parentId === from.id);
    case "previous":
      return level[level.indexOf(from) - 1];
    case "next":
      return level[level.indexOf(from) + 1];
    default:
      return undefined;
  }
}

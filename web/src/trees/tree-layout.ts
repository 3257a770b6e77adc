import { type HierarchyNode, hierarchy, tree } from "d3-hierarchy";
import { type NodeEntry, type NodeId, operandsOf } from "../state/nodes.ts";
import type { Card } from "./card.ts";

/** The way from a node to its operands. */
export type Direction = "down" | "right";

export interface PlacedNode extends NodeEntry {
  card: Card;
  x: number;
  y: number;
  depth: number;
  parentId: NodeId | null;
  /** An SVG path from the parent. Empty for the root. */
  edge: string;
}

export interface TreeLayout {
  direction: Direction;
  width: number;
  height: number;
  root: PlacedNode;
  /** Each parent before its operands. */
  nodes: PlacedNode[];
}

type Item = HierarchyNode<NodeEntry & { card: Card }>;

const gaps: Record<Direction, { neighbour: number; level: number }> = {
  down: { neighbour: 12, level: 28 },
  right: { neighbour: 7, level: 30 },
};

/**
 * A tidy tree of cards that differ in size. Each level gets a band as deep as its deepest card, and
 * edges bend only between bands, so no card overlaps another card or an edge.
 */
export function layOutTree(
  rootEntry: NodeEntry,
  cardOf: (entry: NodeEntry) => Card,
  direction: Direction,
): TreeLayout {
  const isDown = direction === "down";
  const gap = gaps[direction];
  const breadth = ({ data }: Item): number => (isDown ? data.card.width : data.card.height);
  const depth = ({ data }: Item): number => (isDown ? data.card.height : data.card.width);
  const point = (across: number, along: number): [number, number] =>
    isDown ? [across, along] : [along, across];

  const withCard = (entry: NodeEntry): Item["data"] => ({ ...entry, card: cardOf(entry) });
  const root = tree<Item["data"]>()
    .nodeSize([1, 1])
    .separation((a, b) => (breadth(a) + breadth(b)) / 2 + gap.neighbour)(
    hierarchy(withCard(rootEntry), (entry) => operandsOf(entry).map(withCard)),
  );
  const items: (typeof root)[] = [];
  root.eachBefore((item) => items.push(item));

  let bandStart = 0;
  for (let level = 0; level <= root.height; level++) {
    const band = items.filter((item) => item.depth === level);
    for (const item of band) item.y = bandStart;
    bandStart += Math.max(...band.map(depth)) + gap.level;
  }
  const margin = Math.min(...items.map((item) => item.x - breadth(item) / 2));
  for (const item of items) item.x -= margin;

  function edgeTo({ parent, x, y }: typeof root): string {
    if (!parent) return "";
    const bend = y - gap.level / 2;
    return (
      `M${point(parent.x, parent.y + depth(parent))}L${point(parent.x, y - gap.level)}` +
      `C${point(parent.x, bend)} ${point(x, bend)} ${point(x, y)}`
    );
  }

  function place(item: typeof root): PlacedNode {
    const [x, y] = point(item.x - breadth(item) / 2, item.y);
    const parentId = item.parent?.data.id ?? null;
    return { ...item.data, x, y, depth: item.depth, parentId, edge: edgeTo(item) };
  }

  const [width, height] = point(
    Math.max(...items.map((item) => item.x + breadth(item) / 2)),
    bandStart - gap.level,
  );
  return { direction, width, height, root: place(root), nodes: items.map(place) };
}

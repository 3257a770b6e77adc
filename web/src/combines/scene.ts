// Where everything goes: `match` and `apply` side by side, with values flowing down to the root.
import { layOutGraph, smoothPath } from "../canvas/graph-layout.ts";
import type { Size } from "../controls/use-size.ts";
import type { CombineRule } from "../engine/replies.ts";
import { type Box, type Card, cardOf, type Port } from "./cards.ts";

export const titleHeight = 26;
const sideGap = 56;
const codeGap = 12;

export type PlacedCard = Card & Box;

export interface Wire {
  path: string;
  from: Port;
}

export interface Side extends Box {
  title: string;
  cards: PlacedCard[];
  wires: Wire[];
}

export interface Scene extends Size {
  sides: Side[];
  isStacked: boolean;
}

/** The middle of a port's upper edge. */
function topOf({ card, port }: { card: Card; port: Port }, placed: PlacedCard[]) {
  const { x = 0, y = 0 } = placed.find(({ index }) => index === card.index) ?? {};
  return { x: x + port.x + port.width / 2, y: y + port.y };
}

/** From each result to the inputs that are the same value. */
function edgesOf(cards: Card[]) {
  const ends = cards.flatMap((card) => card.ports.map((port) => ({ card, port })));
  const results = new Map(
    ends.filter(({ port }) => port.operand.isResult).map((end) => [end.port.operand.value, end]),
  );
  return ends.flatMap((input) => {
    const { isResult, value } = input.port.operand;
    const result = isResult || !value ? undefined : results.get(value);
    if (!result || result.card === input.card) return [];
    return [{ from: String(result.card.index), to: String(input.card.index), result, input }];
  });
}

/** The layout knows nothing of ports, so its mirror image may be the one whose wires do not cross. */
function layOutFlow(cards: Card[]) {
  const nodes = cards.map((card) => ({ ...card, id: String(card.index) }));
  const graph = layOutGraph(nodes, edgesOf(cards), "TB");
  const mirrored = {
    ...graph,
    nodes: graph.nodes.map((node) => ({ ...node, x: graph.width - node.x - node.width })),
    edges: graph.edges.map((edge) => ({
      ...edge,
      points: edge.points.map(({ x, y }) => ({ x: graph.width - x, y })),
    })),
  };
  const slant = ({ nodes, edges }: typeof graph): number =>
    edges.reduce(
      (sum, { result, input }) => sum + (topOf(result, nodes).x - topOf(input, nodes).x) ** 2,
      0,
    );
  return slant(mirrored) < slant(graph) ? mirrored : graph;
}

function layOutSide(title: string, cards: Card[]): Side {
  const isCode = ({ node }: Card): boolean => node.kind === "code";
  const graph = layOutFlow(cards.filter((card) => !isCode(card)));
  const width = Math.max(graph.width, ...cards.map((card) => card.width), 60);
  const shifted = <Point extends { x: number; y: number }>(point: Point): Point => ({
    ...point,
    x: point.x + (width - graph.width) / 2,
    y: point.y + titleHeight,
  });

  const placed: PlacedCard[] = graph.nodes.map(shifted);
  const wires = graph.edges.map(({ points, result, input }) => {
    const top = topOf(result, placed);
    const [start, end] = [{ ...top, y: top.y + result.port.height }, topOf(input, placed)];
    // Of the layout's own line, only its way past other ranks is kept.
    const detour = points.slice(2, -2).map(shifted);
    const lead = 14;
    const way = [
      start,
      { ...start, y: start.y + lead },
      ...detour,
      { ...end, y: end.y - lead },
      end,
    ];
    return { path: smoothPath(way), from: result.port };
  });

  let height = titleHeight + graph.height;
  for (const card of cards.filter(isCode)) {
    const y = height + (height > titleHeight ? codeGap : 0);
    placed.push({ ...card, x: (width - card.width) / 2, y });
    height = y + card.height;
  }
  return { title, cards: placed, wires, x: 0, y: 0, width, height };
}

export function sceneOf({ nodes }: CombineRule, isStacked: boolean): Scene {
  const cards = nodes.map(cardOf);
  const match = layOutSide(
    "Match",
    cards.filter(({ node }) => node.isMatched),
  );
  const apply = layOutSide(
    "Apply",
    cards.filter(({ node }) => !node.isMatched),
  );
  if (!isStacked) {
    const sides = [match, { ...apply, x: match.width + sideGap }];
    const width = match.width + sideGap + apply.width;
    return { sides, isStacked, width, height: Math.max(match.height, apply.height) };
  }
  const width = Math.max(match.width, apply.width);
  const sides = [
    { ...match, x: (width - match.width) / 2 },
    { ...apply, x: (width - apply.width) / 2, y: match.height + sideGap / 2 },
  ];
  return { sides, isStacked, width, height: match.height + sideGap / 2 + apply.height };
}

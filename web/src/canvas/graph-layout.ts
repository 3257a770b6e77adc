import { Graph, layout } from "@dagrejs/dagre";
import type { Size } from "../controls/use-size.ts";

export interface GraphNode extends Size {
  id: string;
}

export interface GraphEdge {
  from: string;
  to: string;
}

interface Point {
  x: number;
  y: number;
}

export interface GraphLayout<Node, Edge> extends Size {
  /** Each with its top left corner. */
  nodes: (Node & Point)[];
  /** Each with an SVG path from its `from` to its `to`. */
  edges: (Edge & { points: Point[]; path: string })[];
}

/** Rounds the corners of a line through `points`. */
export function smoothPath(points: Point[]): string {
  const steps = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (index === 0) return `M${x} ${y}`;
    return next ? `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}` : `L${x} ${y}`;
  });
  return steps.join("");
}

/** Lays a directed graph out in ranks, so that its edges run in `direction`. */
export function layOutGraph<Node extends GraphNode, Edge extends GraphEdge>(
  nodes: Node[],
  edges: Edge[],
  direction: "TB" | "BT" | "LR",
): GraphLayout<Node, Edge> {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: direction, nodesep: 16, ranksep: 32 });
  // Users' names stay out of the library's tables, which are plain objects.
  const keys = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const keyOf = (id: string): string => keys.get(id) ?? "";
  for (const { id, width, height } of nodes) graph.setNode(keyOf(id), { width, height });
  const ends = edges.map(({ from, to }, index) => ({
    v: keyOf(from),
    w: keyOf(to),
    name: `e${index}`,
  }));
  for (const end of ends) graph.setEdge(end, {});
  layout(graph);

  const { width = 0, height = 0 } = nodes.length > 0 ? graph.graph() : {};
  return {
    width,
    height,
    nodes: nodes.map((node) => {
      const { x, y } = graph.node(keyOf(node.id));
      return { ...node, x: x - node.width / 2, y: y - node.height / 2 };
    }),
    edges: edges.map((edge, index) => {
      const points: Point[] = graph.edge(ends[index] ?? { v: "", w: "" }).points;
      return { ...edge, points, path: smoothPath(points) };
    }),
  };
}

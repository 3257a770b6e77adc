import type { PatternForm, TreeNode } from "../engine/replies.ts";
import { contains, innermostFirst, type Position } from "./places.ts";

export type Side = "source" | "result";

/** A side, then the index of each operand on the way down: `source.0.1`. */
export type NodeId = string;

export interface NodeEntry {
  id: NodeId;
  node: TreeNode;
}

export function operandsOf({ id, node }: NodeEntry): NodeEntry[] {
  return node.children.map((child, index) => ({ id: `${id}.${index}`, node: child }));
}

function withDescendants(entry: NodeEntry): NodeEntry[] {
  return [entry, ...operandsOf(entry).flatMap(withDescendants)];
}

/** The nodes of both trees, in the order in which they are written. */
export function nodesOf(form: PatternForm): NodeEntry[] {
  const source = withDescendants({ id: "source", node: form.source });
  return form.result ? source.concat(withDescendants({ id: "result", node: form.result })) : source;
}

/** The node with the narrowest origin around a position. */
export function nodeAt(form: PatternForm, position: Position): NodeEntry | null {
  const hits = nodesOf(form).flatMap((entry) =>
    entry.node.origins
      .filter(({ place }) => contains(place, position))
      .map(({ place }) => ({ entry, place })),
  );
  return hits.sort((a, b) => innermostFirst(a.place, b.place))[0]?.entry ?? null;
}

/** As TableGen spells it: `GPR:$rs1`, `add` or `$x`. */
export function nodeTitle({ label, name }: TreeNode): string {
  return [label, name && `$${name}`].filter(Boolean).join(":");
}

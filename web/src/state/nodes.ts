import type { PatternForm, TreeNode } from "../engine/replies.ts";
import { contains, innermostFirst, type Position } from "../text/places.ts";
import type { Texts } from "../text/revision.ts";
import { placeIn } from "../text/tracking.ts";

/** A form, or a pattern at one of its stages. */
export type Trees = Pick<PatternForm, "source" | "result">;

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
export function nodesOf(form: Trees): NodeEntry[] {
  const source = withDescendants({ id: "source", node: form.source });
  return form.result ? source.concat(withDescendants({ id: "result", node: form.result })) : source;
}

/** The node with the narrowest origin around a position. */
export function nodeAt(form: Trees, position: Position, texts: Texts): NodeEntry | null {
  const hits = nodesOf(form).flatMap((entry) =>
    entry.node.origins
      .map(({ place }) => ({ entry, place: placeIn(texts, place) }))
      .filter(({ place }) => contains(place, position)),
  );
  return hits.sort((a, b) => innermostFirst(a.place, b.place))[0]?.entry ?? null;
}

/** As TableGen spells it: `GPR:$rs1`, `add` or `$x`. */
export function nodeTitle({ label, name }: TreeNode): string {
  return [label, name && `$${name}`].filter(Boolean).join(":");
}

import type { TreeNode } from "../engine/replies.ts";
import type { NodeId } from "../state/nodes.ts";
import type { Results, TypeRow } from "../types/type-rows.ts";
import type { TreeWording } from "./wording.ts";

/** Draws the trees as they were at one step of inference. Nodes are given by the core's ids. */
export interface TreeStep {
  results: ReadonlyMap<number, Results>;
  /** Every state of each node, so that its card can stay one size. Null if no step will follow. */
  history: ReadonlyMap<number, Results[]> | null;
  changed: number[];
  involved: number[];
  /** Marks are about the outcome. */
  showsMarks: boolean;
}

/** What every node of a drawing needs to know and to report. */
export interface TreeInteraction {
  wording: TreeWording;
  rowsOf: (node: TreeNode) => TypeRow[];
  step: TreeStep | null;
  litNode: number | null;
  selectedId: NodeId | null;
  hoveredName: string | null;
  onSelect: (id: NodeId | null) => void;
  onHoverName: (name: string | null) => void;
  onToggleFold: (id: NodeId) => void;
}

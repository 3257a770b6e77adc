import type { NodeId } from "../state/nodes.ts";
import type { ShownModes } from "../types/type-rows.ts";

/** What every node of a drawing needs to know and to report. */
export interface TreeInteraction {
  modes: ShownModes;
  selectedId: NodeId | null;
  hoveredName: string | null;
  onSelect: (id: NodeId | null) => void;
  onHoverName: (name: string | null) => void;
  onToggleFold: (id: NodeId) => void;
}

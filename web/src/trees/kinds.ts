import type { NodeKind } from "../engine/replies.ts";

export type Corners = "round" | "square" | "cut";

/** With the colours and outlines in `trees.css`, these tell the kinds of node apart. */
export const kinds: Record<NodeKind, { name: string; corners: Corners }> = {
  operator: { name: "operator", corners: "round" },
  intrinsic: { name: "intrinsic", corners: "round" },
  instruction: { name: "instruction", corners: "square" },
  register: { name: "register", corners: "square" },
  immediate: { name: "immediate", corners: "cut" },
  operand: { name: "operand", corners: "square" },
  complexPattern: { name: "complex pattern", corners: "cut" },
  transform: { name: "transform", corners: "round" },
  valueType: { name: "value type", corners: "square" },
  variable: { name: "variable", corners: "round" },
  other: { name: "other", corners: "square" },
};

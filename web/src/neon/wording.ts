import type { NodeKind } from "../engine/replies.ts";
import { patternWording, type TreeWording } from "../trees/wording.ts";

const kindNames: Partial<Record<NodeKind, string>> = {
  intrinsic: "call",
  instruction: "builtin",
  immediate: "literal",
  operand: "lanes",
  other: "result",
};

export const operationWording: TreeWording = {
  label: "Operation",
  headingOf: () => "Operation",
  nameOf: (kind) => kindNames[kind] ?? patternWording.nameOf(kind),
};

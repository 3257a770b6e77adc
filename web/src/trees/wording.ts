import type { NodeKind } from "../engine/replies.ts";
import type { Side } from "../state/nodes.ts";
import { kinds } from "./kinds.ts";

/** What a drawing calls itself, its trees and the kinds of its nodes. */
export interface TreeWording {
  label: string;
  headingOf: (side: Side) => string;
  nameOf: (kind: NodeKind) => string;
}

export const patternWording: TreeWording = {
  label: "Source and result trees",
  headingOf: (side) => (side === "source" ? "Source" : "Result"),
  nameOf: (kind) => kinds[kind].name,
};

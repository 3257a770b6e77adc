import type { MarkKind, Severity } from "../engine/replies.ts";

export const markLooks: Record<MarkKind, { sign: string; severity: Severity }> = {
  fault: { sign: "!", severity: "error" },
  arbitrary: { sign: "?", severity: "warning" },
  remark: { sign: "i", severity: "note" },
};

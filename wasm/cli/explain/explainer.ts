import type { Diagnostic, Workspace } from "tdlens";

/** What was asked about. For `FILE:LINE`, `at` has the column of each word on that line. */
export interface Subject {
  name: string;
  at: { file: string; line: number; columns: number[] } | null;
}

export interface Explained {
  /** What `--json` prints. */
  data: unknown;
  text: string;
  /** The subject's own, warnings included. */
  diagnostics: Diagnostic[];
}

/** Returns null if the subject is not of its kind. */
export type Explainer = (workspace: Workspace, subject: Subject) => Explained | null;

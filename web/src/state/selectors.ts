import type { Diagnostic, PatternForm, TreeNode } from "../engine/replies.ts";
import { nodesOf } from "./nodes.ts";
import type { Position } from "./places.ts";
import type { ExplorerState } from "./store.ts";

const noDiagnostics: Diagnostic[] = [];

/** The form that the user picked, or else the first that exists in the chosen mode. */
export function currentFormIndex({ detail, formIndex, route }: ExplorerState): number {
  const forms = detail?.forms ?? [];
  if (formIndex !== null && formIndex < forms.length) return formIndex;
  const firstInMode = forms.findIndex((form) => form.modes.includes(route.mode));
  return Math.max(firstInMode, 0);
}

export function currentForm(state: ExplorerState): PatternForm | null {
  return state.detail?.forms[currentFormIndex(state)] ?? null;
}

export function currentNode(state: ExplorerState): TreeNode | null {
  const form = currentForm(state);
  if (!form || state.nodeId === null) return null;
  return nodesOf(form).find(({ id }) => id === state.nodeId)?.node ?? null;
}

export function currentDiagnostics({ snapshot }: ExplorerState): Diagnostic[] {
  return snapshot?.diagnostics ?? noDiagnostics;
}

/** Null until the core has read the scratch file and so given it a name. */
export function scratchFile({ snapshot }: ExplorerState): string | null {
  return snapshot?.scratch?.file ?? null;
}

export function openFile(state: ExplorerState): string | null {
  return state.editorTab === "scratch" ? scratchFile(state) : state.sourceFile;
}

export function caretPosition(state: ExplorerState): Position | null {
  const file = openFile(state);
  return file && state.caret ? { file, ...state.caret } : null;
}

import type { Diagnostic, PatternForm, Replay, StageTree, TreeNode } from "../engine/replies.ts";
import { type Position, scratchFile } from "../text/places.ts";
import type { ShownModes } from "../types/type-rows.ts";
import { isProvisional } from "./files.ts";
import { nodesOf, type Trees } from "./nodes.ts";
import type { ExplorerState } from "./store.ts";

const noDiagnostics: Diagnostic[] = [];

/** The worker can explain only a pattern that it has. */
export function canExplain(state: ExplorerState): boolean {
  return state.detail !== null && !state.patternMissing && !isProvisional(state);
}

/** The form that the user picked, or else the first that exists in the chosen mode. */
export function currentFormIndex({ detail, route }: ExplorerState): number {
  const forms = detail?.forms ?? [];
  if (route.form !== null && route.form < forms.length) return route.form;
  const firstInMode = forms.findIndex((form) => form.modes.includes(route.mode));
  return Math.max(firstInMode, 0);
}

/** The tree that the user picked, or else the one nearest to the current form and mode. */
export function currentStageTree(state: ExplorerState): StageTree | null {
  const { stage, route } = state;
  if (!stage || !route.stage) return null;
  const ofForm = stage.trees.filter(({ form }) => form === currentFormIndex(state));
  return (
    stage.trees[route.tree ?? -1] ??
    ofForm.find(({ mode }) => mode === route.mode) ??
    ofForm.find(({ dropped }) => !dropped) ??
    ofForm[0] ??
    stage.trees[0] ??
    null
  );
}

/** The form whose node ids the trees on show have, if there is one. */
export function explainedFormIndex(state: ExplorerState): number | null {
  const tree = currentStageTree(state);
  if (tree) return tree.form;
  return currentForm(state) ? currentFormIndex(state) : null;
}

export function currentForm(state: ExplorerState): PatternForm | null {
  return state.detail?.forms[currentFormIndex(state)] ?? null;
}

export function currentTrees(state: ExplorerState): Trees | null {
  return currentStageTree(state) ?? currentForm(state);
}

export function currentNode(state: ExplorerState): TreeNode | null {
  const trees = currentTrees(state);
  if (!trees || state.route.node === null) return null;
  return nodesOf(trees).find(({ id }) => id === state.route.node)?.node ?? null;
}

/** Without a chosen mode, those in which the form exists, or all while it is being worked out. */
export function currentModes(state: ExplorerState): ShownModes {
  const tree = currentStageTree(state);
  const mode = tree?.mode || state.route.mode;
  if (mode) return [mode];
  const modes = currentForm(state)?.modes ?? [];
  return tree || modes.length === 0 || currentStep(state) !== null ? null : modes;
}

export function currentReplay(state: ExplorerState): Replay | null {
  const { replay, detail } = state;
  const isCurrent = replay?.detail === detail && replay.form === explainedFormIndex(state);
  return isCurrent && canExplain(state) ? replay.reply : null;
}

/** How many steps the trees have taken. Null unless the user steps, or there is a conflict. */
export function currentStep(state: ExplorerState): number | null {
  const replay = currentReplay(state);
  if (!replay) return null;
  if (state.route.step !== null) return Math.min(state.route.step, replay.steps.length);
  return replay.conflict === null ? null : replay.conflict + 1;
}

export function currentDiagnostics({ snapshot, provisional }: ExplorerState): Diagnostic[] {
  return (provisional ?? snapshot)?.diagnostics ?? noDiagnostics;
}

export function openFile(state: ExplorerState): string | null {
  return state.editorTab === "scratch" ? scratchFile : state.sourceFile;
}

export function caretPosition(state: ExplorerState): Position | null {
  const file = openFile(state);
  return file && state.caret ? { file, ...state.caret } : null;
}

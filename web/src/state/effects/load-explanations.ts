import { canExplain, explainedFormIndex } from "../selectors.ts";
import type { ExplorerStore } from "../store.ts";

export async function loadStage(store: ExplorerStore): Promise<void> {
  const state = store.getState();
  const { snapshot, detail } = state;
  const kind = state.route.stage;
  if (!snapshot || !detail || !kind || !canExplain(state)) return store.setState({ stage: null });
  const stage = await snapshot.ask((workspace) => workspace.stage(detail.row.name, kind));
  const now = store.getState();
  if (now.detail === detail && now.route.stage === kind && canExplain(now)) {
    store.setState({ stage: stage && { ...stage, detail, kind } });
  }
}

export async function loadReplay(store: ExplorerStore): Promise<void> {
  const state = store.getState();
  const { snapshot, detail } = state;
  const form = explainedFormIndex(state);
  if (!snapshot || !detail || form === null || !canExplain(state)) return;
  const reply = await snapshot.ask((workspace) => workspace.replay(detail.row.name, form));
  if (store.getState().detail === detail) store.setState({ replay: { detail, form, reply } });
}

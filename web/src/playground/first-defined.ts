import type { NameKind } from "../engine/replies.ts";
import { navigate } from "../state/actions.ts";
import type { ViewId } from "../state/route.ts";
import type { ExplorerStore, Snapshot } from "../state/store.ts";
import type { Example } from "./example.ts";

const namesTried = 200;

const kindShownBy: Partial<Record<ViewId, NameKind>> = {
  instructions: "instruction",
  types: "valueType",
  combines: "combineRule",
};

async function firstItem({ ask }: Snapshot, { file, view }: Example): Promise<string | undefined> {
  const names = await ask((workspace) => workspace.namesDefinedIn(file, namesTried));
  if (view === "records") return names[0]?.name;
  if (view !== "neon") return names.find(({ kind }) => view && kind === kindShownBy[view])?.name;
  for (const { name } of names) {
    const intrinsic = await ask((workspace) => workspace.neonIntrinsic(name));
    if (intrinsic) return intrinsic.id;
  }
  return undefined;
}

/** Opens the first thing that the example defines, unless something is open. */
export async function selectFirstDefined(store: ExplorerStore, example: Example): Promise<void> {
  const { snapshot, route } = store.getState();
  if (!snapshot) return;
  // With no target, the explorer's own choice is already the example's first.
  const [first] = snapshot.scratchPatterns;
  if (first && !route.pattern) navigate(store, { ...route, pattern: first.name });
  if (route.item || route.view === "patterns" || route.view === "tables") return;
  const item = await firstItem(snapshot, example);
  if (item && !store.getState().route.item) navigate(store, { item });
}

import { combinesView } from "../combines/view.ts";
import { instructionsView } from "../instructions/view.ts";
import { neonView } from "../neon/view.ts";
import { patternsView } from "../patterns/view.ts";
import { Problems } from "../problems/Problems.tsx";
import { recordsView } from "../records/view.ts";
import { Editors } from "../source/Editors.tsx";
import type { ViewId } from "../state/route.ts";
import { tablesView } from "../tables/view.ts";
import { typesView } from "../value-types/view.ts";
import type { Pane, View } from "./view.ts";

export const editorsPane: Pane = { id: "editors", title: "Source", Content: Editors };
export const problemsPane: Pane = { id: "problems", title: "Problems", Content: Problems };

export const views: Record<ViewId, View> = {
  patterns: patternsView,
  types: typesView,
  tables: tablesView,
  instructions: instructionsView,
  records: recordsView,
  combines: combinesView,
  neon: neonView,
};

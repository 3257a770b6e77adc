import type { ComponentType } from "react";
import { Inspector } from "../inspector/Inspector.tsx";
import { PatternBrowser } from "../patterns/PatternBrowser.tsx";
import { PatternPane } from "../patterns/PatternPane.tsx";
import { Problems } from "../problems/Problems.tsx";
import { Editors } from "../source/Editors.tsx";
import type { ViewId } from "../state/route.ts";
import type { PaneId } from "../state/store.ts";
import { VtLists } from "../vt-lists/VtLists.tsx";
import { whenLoaded } from "./when-loaded.tsx";

export interface Pane {
  id: PaneId;
  title: string;
  Content: ComponentType;
}

/** What a view puts in the layout. The editors and the problems are the same in every view. */
export interface View {
  title: string;
  sidebar?: Pane;
  main: Pane;
  details?: Pane;
}

export const editorsPane: Pane = { id: "editors", title: "Source", Content: Editors };
export const problemsPane: Pane = { id: "problems", title: "Problems", Content: Problems };

export const views: Record<ViewId, View> = {
  patterns: {
    title: "Patterns",
    sidebar: { id: "sidebar", title: "List", Content: PatternBrowser },
    main: { id: "main", title: "Trees", Content: whenLoaded(PatternPane) },
    details: { id: "details", title: "Details", Content: Inspector },
  },
  "vt-lists": {
    title: "VTLists",
    main: { id: "main", title: "Table", Content: whenLoaded(VtLists) },
  },
};

import type { ComponentType } from "react";
import type { PaneId } from "../state/store.ts";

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
  details?: Pane & {
    /** What it answers about the selection, for a screen that shows one pane at a time. */
    question: string;
  };
}

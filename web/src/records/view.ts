import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";
import { HistoryPane } from "./HistoryPane.tsx";
import { RecordBrowser } from "./RecordBrowser.tsx";
import { RecordPane } from "./RecordPane.tsx";

export const recordsView: View = {
  title: "Records",
  sidebar: { id: "sidebar", title: "List", Content: RecordBrowser },
  main: { id: "main", title: "Record", Content: whenLoaded(RecordPane) },
  details: {
    id: "details",
    title: "History",
    Content: HistoryPane,
    question: "Where did it get its value?",
  },
};

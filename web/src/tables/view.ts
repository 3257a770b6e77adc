import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";
import { TableDetails, TablesPane } from "./TablesPane.tsx";

export const tablesView: View = {
  title: "Tables",
  main: { id: "main", title: "Tables", Content: whenLoaded(TablesPane) },
  details: {
    id: "details",
    title: "Details",
    Content: TableDetails,
    question: "Where does this class come from?",
  },
};

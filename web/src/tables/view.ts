import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";
import { VtLists } from "./VtLists.tsx";

export const tablesView: View = {
  title: "VTLists",
  main: { id: "main", title: "Table", Content: whenLoaded(VtLists) },
};

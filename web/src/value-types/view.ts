import type { View } from "../app/view.ts";
import { TypeBrowser } from "./TypeBrowser.tsx";
import { TypesPane } from "./TypesPane.tsx";

export const typesView: View = {
  title: "Types",
  sidebar: { id: "sidebar", title: "List", Content: TypeBrowser },
  main: { id: "main", title: "Types", Content: TypesPane },
};

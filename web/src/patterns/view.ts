import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";
import { Inspector } from "../inspector/Inspector.tsx";
import { PatternBrowser } from "./PatternBrowser.tsx";
import { PatternPane } from "./PatternPane.tsx";

export const patternsView: View = {
  title: "Patterns",
  sidebar: { id: "sidebar", title: "List", Content: PatternBrowser },
  main: { id: "main", title: "Trees", Content: whenLoaded(PatternPane) },
  details: {
    id: "details",
    title: "Details",
    Content: Inspector,
    question: "Why does it have this type?",
  },
};

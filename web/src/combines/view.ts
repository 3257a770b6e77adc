import "./combines.css";
import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";
import { RuleBrowser } from "./RuleBrowser.tsx";
import { RuleDetails } from "./RuleDetails.tsx";
import { RulePane } from "./RulePane.tsx";

export const combinesView: View = {
  title: "Combines",
  sidebar: { id: "sidebar", title: "List", Content: RuleBrowser },
  main: { id: "main", title: "Graphs", Content: whenLoaded(RulePane) },
  details: {
    id: "details",
    title: "Details",
    Content: RuleDetails,
    question: "Why does it have this type?",
  },
};

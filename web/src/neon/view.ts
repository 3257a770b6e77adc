import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";
import { IntrinsicBrowser } from "./IntrinsicBrowser.tsx";
import { IntrinsicDetails } from "./IntrinsicDetails.tsx";
import { IntrinsicPane } from "./IntrinsicPane.tsx";

export const neonView: View = {
  title: "NEON",
  sidebar: { id: "sidebar", title: "List", Content: IntrinsicBrowser },
  main: { id: "main", title: "Intrinsic", Content: whenLoaded(IntrinsicPane) },
  details: {
    id: "details",
    title: "Details",
    Content: IntrinsicDetails,
    question: "Where does its type come from?",
  },
};

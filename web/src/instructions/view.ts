import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";

export const instructionsView: View = {
  title: "Instructions",
  main: { id: "main", title: "Instructions", Content: whenLoaded(() => null) },
};

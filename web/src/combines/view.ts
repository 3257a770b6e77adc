import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";

export const combinesView: View = {
  title: "Combines",
  main: { id: "main", title: "Combines", Content: whenLoaded(() => null) },
};

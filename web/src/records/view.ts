import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";

export const recordsView: View = {
  title: "Records",
  main: { id: "main", title: "Records", Content: whenLoaded(() => null) },
};

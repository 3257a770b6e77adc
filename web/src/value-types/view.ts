import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";

export const typesView: View = {
  title: "Types",
  main: { id: "main", title: "Types", Content: whenLoaded(() => null) },
};

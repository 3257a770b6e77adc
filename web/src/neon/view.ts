import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";

export const neonView: View = {
  title: "NEON",
  main: { id: "main", title: "NEON", Content: whenLoaded(() => null) },
};

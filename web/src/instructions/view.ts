import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";
import { InstructionBrowser } from "./InstructionBrowser.tsx";
import { InstructionPane } from "./InstructionPane.tsx";

export const instructionsView: View = {
  title: "Instructions",
  sidebar: { id: "sidebar", title: "List", Content: InstructionBrowser },
  main: { id: "main", title: "Instruction", Content: whenLoaded(InstructionPane) },
};

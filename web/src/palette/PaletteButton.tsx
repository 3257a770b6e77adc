import type { ReactNode } from "react";

export function PaletteButton(): ReactNode {
  return null;
}

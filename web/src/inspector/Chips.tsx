import type { ReactNode } from "react";
import { TypeLink } from "../names/TypeLinks.tsx";
import type { Chip } from "../types/chips.ts";
import { InlineTypeChip } from "../types/TypeChip.tsx";

/** A chip that stands for one type leads to it. */
export function Chips({ chips }: { chips: Chip[] }): ReactNode {
  return chips.map((chip) =>
    chip.folded || chip.family === "any" || chip.family === "none" ? (
      <InlineTypeChip key={chip.text} chip={chip} />
    ) : (
      <TypeLink key={chip.text} type={{ name: chip.text, family: chip.family }} />
    ),
  );
}

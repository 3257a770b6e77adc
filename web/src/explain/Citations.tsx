import type { ReactNode } from "react";
import type { Citation } from "../engine/replies.ts";
import { PlaceLink } from "../source/PlaceLink.tsx";

export function Citations({ citations }: { citations: Citation[] }): ReactNode {
  return citations.map(({ label, place, text }, index) => (
    <PlaceLink key={index} place={place} text={text} label={label} />
  ));
}

import "./source.css";
import type { ReactNode } from "react";
import type { Place } from "../engine/replies.ts";
import { followLink } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { baseName } from "../text/places.ts";
import { useLine } from "./use-line.ts";

interface PlaceLinkProps {
  place: Place;
  text: string;
  /** Shown instead of the file and line. */
  note?: string;
  /** What the text is. A link that has one is kept to one line. */
  label?: string;
}

export function PlaceLink({ place, text, note, label }: PlaceLinkProps): ReactNode {
  const store = useExplorerStore();
  const line = useLine(place);
  return (
    <button
      type="button"
      className={label ? "place-link citation" : "place-link"}
      title={`${label ? `${label}: ` : ""}${text}\n${place.file}:${line}`}
      onClick={() => followLink(store, place)}
    >
      <code>{text}</code>
      <span>{note || `${baseName(place.file)}:${line}`}</span>
    </button>
  );
}

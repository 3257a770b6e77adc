import "./source.css";
import type { ReactNode } from "react";
import type { Place } from "../engine/replies.ts";
import { followLink } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { baseName } from "../state/places.ts";

interface PlaceLinkProps {
  place: Place;
  text: string;
  /** Shown instead of the file and line. */
  note?: string;
}

export function PlaceLink({ place, text, note }: PlaceLinkProps): ReactNode {
  const store = useExplorerStore();
  return (
    <button
      type="button"
      className="place-link"
      title={`${text}\n${place.file}:${place.line}:${place.column}`}
      onClick={() => followLink(store, place)}
    >
      <code>{text}</code>
      <span>{note || `${baseName(place.file)}:${place.line}`}</span>
    </button>
  );
}

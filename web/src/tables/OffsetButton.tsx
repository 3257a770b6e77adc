import { type ReactNode, useEffect, useRef } from "react";
import { navigate } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { filterForOffset } from "./class-filter.ts";

export interface OffsetMarking {
  marked: number | null;
  /** Hears which offset has the pointer or the focus. */
  onPoint: (offset: number | null) => void;
}

interface OffsetButtonProps extends Pick<OffsetMarking, "onPoint"> {
  offset: number;
  tabIndex?: number;
}

/** Pressing it lists only the classes that use the offset, and pressing it again lists all. */
export function OffsetButton({ offset, onPoint, tabIndex }: OffsetButtonProps): ReactNode {
  const store = useExplorerStore();
  const isPointedAt = useRef(false);
  function point(isOn: boolean): void {
    isPointedAt.current = isOn;
    onPoint(isOn ? offset : null);
  }
  // A button that is scrolled or filtered away is never left.
  useEffect(
    () => () => {
      if (isPointedAt.current) onPoint(null);
    },
    [onPoint],
  );
  function toggleFilter(): void {
    const own = filterForOffset(offset);
    navigate(store, { filter: store.getState().route.filter === own ? "" : own });
  }
  return (
    <button
      type="button"
      className="offset"
      aria-label={`Offset ${offset}`}
      tabIndex={tabIndex}
      onPointerEnter={() => point(true)}
      onPointerLeave={() => point(false)}
      onFocus={() => point(true)}
      onBlur={() => point(false)}
      onClick={toggleFilter}
    >
      {offset}
    </button>
  );
}

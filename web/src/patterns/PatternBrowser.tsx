import "./patterns.css";
import { type ReactNode, type RefObject, useRef } from "react";
import { formatCount, plural } from "../controls/format.ts";
import { useExplorer } from "../state/context.ts";
import type { Snapshot } from "../state/store.ts";
import { useListing } from "./listing.ts";
import { PatternList } from "./PatternList.tsx";
import { SearchField } from "./SearchField.tsx";

/** The search field and the patterns that it finds. */
export function PatternBrowser(): ReactNode {
  const snapshot = useExplorer((state) => state.snapshot);
  const list = useRef<HTMLDivElement>(null);
  return (
    <>
      <div className="toolbar">
        <SearchField onEnterList={() => list.current?.focus()} />
      </div>
      {snapshot && <Results snapshot={snapshot} list={list} />}
    </>
  );
}

interface ResultsProps {
  snapshot: Snapshot;
  list: RefObject<HTMLDivElement | null>;
}

function Results({ snapshot, list }: ResultsProps): ReactNode {
  const listing = useListing(snapshot);
  if (!listing) return null;
  const { total, mode } = listing.pager;
  const { patternCount, modes } = snapshot.summary;
  return (
    <>
      <p className="list-count" aria-live="polite">
        {total !== patternCount && `${formatCount(total)} of `}
        {plural(patternCount, "pattern")}
        {mode && `, in ${mode}`}
      </p>
      {total > 0 ? (
        <PatternList scroller={list} listing={listing} modes={modes} />
      ) : (
        patternCount > 0 && <p className="empty">No pattern contains every word.</p>
      )}
    </>
  );
}

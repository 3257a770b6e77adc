import "./patterns.css";
import { type ReactNode, type RefObject, useRef } from "react";
import { formatCount, plural } from "../controls/format.ts";
import { SearchField } from "../controls/SearchField.tsx";
import { jumpTo, navigate } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import type { Snapshot } from "../state/store.ts";
import { useListing } from "./listing.ts";
import { PatternList } from "./PatternList.tsx";

/** The search field and the patterns that it finds. */
export function PatternBrowser(): ReactNode {
  const snapshot = useExplorer((state) => state.snapshot);
  const store = useExplorerStore();
  const search = useExplorer((state) => state.route.search);
  const list = useRef<HTMLDivElement>(null);
  function enterList(): void {
    if (search) jumpTo(store, { pattern: "" });
    list.current?.focus();
  }
  return (
    <>
      <div className="toolbar">
        <SearchField
          label="Search patterns"
          value={search}
          onChange={(search) => navigate(store, { search }, "replace")}
          onEnterList={enterList}
        />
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

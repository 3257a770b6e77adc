import "./patterns.css";
import "./search.css";
import { type ReactNode, useId, useRef } from "react";
import { formatCount, plural } from "../controls/format.ts";
import { SearchField } from "../controls/SearchField.tsx";
import { jumpTo, navigate } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { useListing } from "./listing.ts";
import { MarkedField } from "./MarkedField.tsx";
import { PatternList } from "./PatternList.tsx";
import { SearchHelp } from "./SearchHelp.tsx";
import { SearchMessage } from "./SearchMessage.tsx";

/** The search field and the patterns that it finds. */
export function PatternBrowser(): ReactNode {
  const store = useExplorerStore();
  const summary = useExplorer((state) => state.snapshot?.summary);
  const search = useExplorer((state) => state.route.search);
  const listing = useListing();
  const list = useRef<HTMLDivElement>(null);
  const toolbar = useRef<HTMLDivElement>(null);
  const messageId = useId();
  const problem = listing?.problem ?? null;
  const isStale = listing?.pager.search !== search;
  const mistake = problem?.unfinished || isStale ? null : problem;

  const setSearch = (search: string): void => navigate(store, { search }, "replace");
  function rewrite(search: string): void {
    setSearch(search);
    toolbar.current?.querySelector("input")?.focus();
  }
  function enterList(): void {
    if (search) jumpTo(store, { pattern: "" });
    list.current?.focus();
  }
  const message = problem && (
    <SearchMessage id={messageId} problem={problem} isStale={isStale} onFix={rewrite} />
  );
  return (
    <>
      <div ref={toolbar} className="toolbar search-toolbar">
        <MarkedField mark={mistake}>
          <SearchField
            label="Search patterns"
            value={search}
            errorId={mistake ? messageId : undefined}
            onChange={setSearch}
            onEnterList={enterList}
          />
        </MarkedField>
        <SearchHelp />
      </div>
      {listing && summary && (
        <>
          <div className="search-status" aria-live="polite">
            <p className="list-count">
              {listing.pager.total !== summary.patternCount &&
                `${formatCount(listing.pager.total)} of `}
              {plural(summary.patternCount, "pattern")}
              {listing.pager.mode && `, in ${listing.pager.mode}`}
            </p>
            {message}
          </div>
          {listing.pager.total > 0 ? (
            <PatternList scroller={list} listing={listing} modes={summary.modes} />
          ) : (
            summary.patternCount > 0 && <p className="empty">No pattern matches every term.</p>
          )}
        </>
      )}
    </>
  );
}

import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, type RefObject, useCallback, useEffect, useId } from "react";
import { useExplorer } from "../state/context.ts";
import { currentFormIndex } from "../state/selectors.ts";
import { useReply } from "../state/use-reply.ts";
import { FormLine } from "./FormLine.tsx";
import { type Listing, lineAt } from "./listing.ts";
import { PatternLine } from "./PatternLine.tsx";
import { useListKeys } from "./use-list-keys.ts";

const lineHeights = { pattern: 44, form: 24 };

interface PatternListProps {
  scroller: RefObject<HTMLDivElement | null>;
  listing: Listing;
  modes: string[];
}

export function PatternList({ scroller, listing, modes }: PatternListProps): ReactNode {
  const { pager, position, forms } = listing;
  const formIndex = useExplorer(currentFormIndex);
  const id = useId();

  const virtualizer = useVirtualizer({
    count: pager.total + forms.length,
    getScrollElement: () => scroller.current,
    estimateSize: (line) => lineHeights[lineAt(listing, line).kind],
    // The virtualiser works out the heights again only when this function changes.
    getItemKey: useCallback(
      (line: number) => {
        const { kind, index } = lineAt(listing, line);
        return kind === "form" ? -1 - index : index;
      },
      [listing],
    ),
    overscan: 8,
  });
  const items = virtualizer.getVirtualItems();

  const patternsSeen = items
    .map((item) => lineAt(listing, item.index))
    .filter(({ kind }) => kind === "pattern");
  const first = patternsSeen[0]?.index ?? 0;
  const last = patternsSeen.at(-1)?.index ?? 0;
  // Each reply is a new object, which draws the rows that have arrived.
  useReply(useCallback(() => pager.load(first, last).then(() => ({})), [pager, first, last]));

  const patternLine = position ?? 0;
  const formLine = forms.length > 0 ? patternLine + 1 + formIndex : patternLine;
  // A new search also scrolls, to the selection or else to the top.
  useEffect(() => {
    // Scrolling to the end of a form's line would push a pattern above the view out of sight.
    const isAbove = patternLine <= (virtualizer.range?.startIndex ?? 0) && formIndex === 0;
    virtualizer.scrollToIndex(isAbove ? patternLine : formLine);
  }, [virtualizer, patternLine, formLine, pager.search]);

  const activeLine = formIndex > 0 ? formLine : position;
  return (
    <div
      ref={scroller}
      className="list pattern-list"
      role="tree"
      aria-label="Patterns"
      aria-activedescendant={
        items.some(({ index }) => index === activeLine) ? `${id}${activeLine}` : undefined
      }
      tabIndex={0}
      onKeyDown={useListKeys(listing)}
    >
      <div style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ key, index: line, start, size }) => {
          const { kind, index } = lineAt(listing, line);
          const box = { id: `${id}${line}`, style: { top: start, height: size } };
          const form = forms[index];
          const row = pager.row(index);
          if (kind === "form") {
            return form && <FormLine key={key} {...box} form={form} index={index} modes={modes} />;
          }
          return (
            row && <PatternLine key={key} {...box} row={row} index={index} total={pager.total} />
          );
        })}
      </div>
    </div>
  );
}

import { memo, type ReactNode, useEffect, useRef } from "react";
import { scrollWithinPage } from "../controls/scroll-within-page.ts";
import type { TypeListRow } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { OffsetButton, type OffsetMarking } from "./OffsetButton.tsx";

export function TypeLists(props: { rows: TypeListRow[] } & OffsetMarking): ReactNode {
  const { rows, marked, onPoint } = props;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // It must not move under the pointer.
    if (marked === null || list.current?.matches(":hover")) return;
    scrollWithinPage(list.current?.querySelector("[data-marked]"));
  }, [marked]);

  if (rows.length === 0) return <p className="empty">This description has no register classes.</p>;
  return (
    <ol ref={list} className="type-lists">
      {rows.map((row) => (
        <Line
          key={row.offset}
          row={row}
          marked={marked !== null && row.starts.includes(marked) ? marked : null}
          onPoint={onPoint}
        />
      ))}
    </ol>
  );
}

const Line = memo(function Line(props: { row: TypeListRow } & OffsetMarking): ReactNode {
  const { row, marked, onPoint } = props;
  return (
    <li>
      <OffsetButton offset={row.offset} onPoint={onPoint} />
      <div>
        {row.types.map((name, index) => {
          const offset = row.offset + index;
          const isEnd = index === row.types.length - 1;
          return (
            <span
              key={offset}
              data-marked={(marked !== null && offset >= marked) || undefined}
              data-end={isEnd || undefined}
            >
              {index > 0 && row.starts.includes(offset) && (
                <OffsetButton offset={offset} onPoint={onPoint} />
              )}
              <NameLink kind="valueType" name={name}>
                {isEnd ? `MVT::${name}` : name}
              </NameLink>
            </span>
          );
        })}
      </div>
    </li>
  );
});

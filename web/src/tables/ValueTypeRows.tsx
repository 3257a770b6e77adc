import { type ReactNode, startTransition, useEffect, useRef, useState } from "react";
import { plural } from "../controls/format.ts";
import { SearchField } from "../controls/SearchField.tsx";
import type { ValueTypeAttributes, ValueTypeBounds } from "../engine/replies.ts";
import { Fact } from "../inspector/Fact.tsx";
import { NameLink } from "../names/NameLink.tsx";
import { navigate } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { allPages } from "./all-pages.ts";

/** The parameters of `GET_VT_ATTR` between `Ty` and `EltTy`. */
const numberColumns = {
  sz: "Size in bits",
  Any: "1 if it is overloaded",
  Int: "3 for an integer, 1 for a vector of them",
  FP: "3 for a floating-point type whose name starts with f, 1 for any other or a vector of them",
  Vec: "1 for a vector",
  Sc: "1 if it is scalable",
  Tup: "1 for a RISC-V vector tuple",
  NF: "Vectors in the tuple",
  NElem: "Elements in the vector",
};

/** Laying out every row takes long enough to notice, so a screenful is drawn first. */
const firstRows = 40;

const askRows: Question<ValueTypeAttributes[]> = (workspace) =>
  allPages((offset, limit) => workspace.valueTypeAttributes(offset, limit));
const askRanges: Question<ValueTypeBounds[]> = (workspace) => workspace.valueTypeBounds();

export function ValueTypeRows(): ReactNode {
  const store = useExplorerStore();
  const filter = useExplorer((state) => state.route.filter);
  const all = useAnswer(askRows).reply;
  const word = filter.trim().toLowerCase();
  const rows = all?.filter(({ name, record }) => `${name} ${record}`.toLowerCase().includes(word));
  const [isWhole, setWhole] = useState(false);
  useEffect(() => startTransition(() => setWhole(all !== undefined)), [all]);
  const scroller = useRef<HTMLElement>(null);
  return (
    <>
      <div className="toolbar class-tools">
        <h2>GET_VT_ATTR</h2>
        <span className="muted ellipsis" aria-live="polite">
          {rows && plural(rows.length, "value type")}
        </span>
        <SearchField
          label="Search value types"
          value={filter}
          onChange={(filter) => navigate(store, { filter }, "replace")}
          onEnterList={() => scroller.current?.focus()}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={scroller} className="value-type-rows" aria-label="Value types" tabIndex={0}>
        <table className="data-table">
          <thead>
            <tr>
              <th>Ty</th>
              {Object.entries(numberColumns).map(([name, meaning]) => (
                <th key={name} title={meaning}>
                  {name}
                </th>
              ))}
              <th>EltTy</th>
            </tr>
          </thead>
          <tbody>
            {rows?.slice(0, isWhole ? undefined : firstRows).map((row) => (
              <Row key={row.record} {...row} />
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

function Row({ name, record, modal, numbers, element }: ValueTypeAttributes): ReactNode {
  return (
    <tr>
      <td>
        {!modal && <NameLink kind="valueType" name={name} />}
        {modal && <code>{name}</code>}{" "}
        {name !== record && (
          <span className="muted">
            from <NameLink kind="record" name={record} />
          </span>
        )}
      </td>
      {numbers.map((number, index) => (
        <td key={index} className={number === "0" ? "muted" : undefined}>
          {number}
        </td>
      ))}
      <td>{element && <NameLink kind="valueType" name={element} />}</td>
    </tr>
  );
}

export function ValueTypeRanges(): ReactNode {
  const ranges = useAnswer(askRanges).reply;
  return (
    <>
      <div className="toolbar">
        <h2>GET_VT_RANGES</h2>
      </div>
      <div className="inspector value-type-ranges">
        <dl>
          {ranges?.map(({ name, first, last }) => (
            <Fact key={name} title={name}>
              <NameLink kind="valueType" name={first} /> to{" "}
              <NameLink kind="valueType" name={last} />
            </Fact>
          ))}
        </dl>
      </div>
    </>
  );
}

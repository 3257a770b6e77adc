import { type KeyboardEvent, memo, type ReactNode, useEffect, useRef, useState } from "react";
import { clamp, rowSteps } from "../controls/list-keys.ts";
import { scrollWithinPage } from "../controls/scroll-within-page.ts";
import type { FieldSetter, RecordField } from "../engine/replies.ts";
import { jumpTo, showPane } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { LinkedCode, plainText } from "./LinkedCode.tsx";
import { useFirstRows } from "./use-first-rows.ts";

interface FieldTableProps {
  item: string;
  fields: RecordField[];
  /** Scrolls away with the table. */
  children: ReactNode;
}

export function FieldTable({ item, fields, children }: FieldTableProps): ReactNode {
  const store = useExplorerStore();
  const picked = useExplorer((state) => state.route.part);
  const [filter, setFilter] = useState("");
  const [hidesDefaults, setHidesDefaults] = useState(false);
  const listed = fields.filter(
    ({ name, isDefault }) =>
      name.toLowerCase().includes(filter.trim().toLowerCase()) &&
      !(hidesDefaults && isDefault && name !== picked),
  );
  const position = listed.findIndex(({ name }) => name === picked);
  const drawn = useFirstRows(item, listed, position);

  function onKeyDown(event: KeyboardEvent): void {
    const step = rowSteps[event.key];
    const next = step && listed[clamp(position + step, listed.length)];
    if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    jumpTo(store, { part: next.name }, "replace");
  }

  return (
    <div key={item} className="sheet record-fields">
      {children}
      {fields.length > 0 && (
        <div className="field-tools">
          <input
            type="search"
            className="search"
            aria-label="Filter fields"
            placeholder="Filter fields"
            autoCapitalize="off"
            spellCheck={false}
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
          <label title="Leaves out the fields that have the constant that a class declared them with">
            <input
              type="checkbox"
              checked={hidesDefaults}
              onChange={(event) => setHidesDefaults(event.target.checked)}
            />
            Hide defaults
          </label>
        </div>
      )}
      {listed.length === 0 ? (
        <p className="muted">{fields.length === 0 ? "It has no fields." : "No field matches."}</p>
      ) : (
        <table className="data-table field-table" aria-label="Fields">
          <thead>
            <tr>
              <th scope="col">Field</th>
              <th scope="col">Type</th>
              <th scope="col">Value</th>
              <th scope="col">Last set in</th>
            </tr>
          </thead>
          <tbody onKeyDown={onKeyDown}>
            {drawn.map((field, index) => (
              <FieldRow
                key={field.name}
                field={field}
                isPicked={index === position}
                isTabStop={index === Math.max(position, 0)}
              />
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

interface FieldRowProps {
  field: RecordField;
  isPicked: boolean;
  isTabStop: boolean;
}

const FieldRow = memo(function FieldRow({ field, isPicked, isTabStop }: FieldRowProps): ReactNode {
  const { name, type, value, setter, setterCount, isDefault } = field;
  const store = useExplorerStore();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isPicked) return;
    scrollWithinPage(button.current);
    if (document.activeElement?.closest(".field-table")) button.current?.focus();
  }, [isPicked]);

  function pick({ target }: { target: EventTarget }): void {
    if (target instanceof Element && target.closest("a")) return;
    jumpTo(store, { part: name }, "replace");
    showPane(store, "details");
  }

  return (
    <tr data-picked={isPicked || undefined} data-default={isDefault || undefined} onClick={pick}>
      <th scope="row" title={name}>
        <button ref={button} type="button" aria-pressed={isPicked} tabIndex={isTabStop ? 0 : -1}>
          {name}
        </button>
      </th>
      <td className="muted" title={plainText(type)}>
        <LinkedCode pieces={type} />
      </td>
      <td>
        <LinkedCode pieces={value} />
      </td>
      <td className="muted">{setter && <LastSetter setter={setter} count={setterCount} />}</td>
    </tr>
  );
});

function LastSetter({ setter, count }: { setter: FieldSetter; count: number }): ReactNode {
  const { kind, owner, text } = setter;
  const links = owner.filter(({ link }) => link);
  return (
    <div className="last-setter" title={`${plainText(owner)}: ${text}`}>
      <span className="ellipsis">
        {kind === "outerLet" && "around "}
        <LinkedCode pieces={links.length > 0 ? links : owner} />
      </span>
      {count > 1 && (
        <span className="tag" title={`Set ${count} times`}>
          ×{count}
        </span>
      )}
    </div>
  );
}

import "./names.css";
import { type ReactNode, useState } from "react";
import type { ValueType } from "../engine/replies.ts";
import { chipOf, foldedChips, isLargeSet } from "../types/chips.ts";
import { InlineTypeChip } from "../types/TypeChip.tsx";
import { NameLink } from "./NameLink.tsx";

export function TypeLink({ type }: { type: ValueType }): ReactNode {
  return (
    <span className="type-link">
      <NameLink kind="valueType" name={type.name}>
        <InlineTypeChip chip={chipOf(type)} />
      </NameLink>
    </span>
  );
}

/** The chips of a `.type-row`. A large set is folded until it is opened. */
export function TypeLinks({ types }: { types: ValueType[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const links = types.map((type) => <TypeLink key={type.name} type={type} />);
  if (types.length === 0) return <span className="muted">no type</span>;
  if (!isLargeSet(types)) return links;
  return (
    <>
      <button
        type="button"
        className="type-row"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? (
          <span className="tag">fold</span>
        ) : (
          foldedChips(types).map((chip) => <InlineTypeChip key={chip.text} chip={chip} />)
        )}
      </button>
      {isOpen && links}
    </>
  );
}

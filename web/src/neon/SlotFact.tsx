import type { ReactNode } from "react";
import type { NeonSlot } from "../engine/replies.ts";
import { Fact } from "../inspector/Fact.tsx";
import { chipOf } from "../types/chips.ts";
import { InlineTypeChip } from "../types/TypeChip.tsx";

/** How some letters make one type, a letter at a time. */
export function SlotFact({ slot }: { slot: NeonSlot }): ReactNode {
  const { title, letters, type, words, inherited } = slot;
  return (
    <Fact title={title}>
      <div className="type-row">
        <InlineTypeChip chip={chipOf(type)} />
        {words}
      </div>
      <ul className="letters">
        {letters.map(({ letter, meaning, type }, index) => (
          <li key={index}>
            <code>{letter}</code> {meaning}
            {type && index < letters.length - 1 && `: ${type.name}`}
          </li>
        ))}
        {inherited && <li className="inherited">stays {inherited}: no letter changes that</li>}
      </ul>
    </Fact>
  );
}

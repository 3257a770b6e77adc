import { type ReactNode, useEffect, useRef } from "react";
import { formatCount } from "../controls/format.ts";
import { Icon } from "../controls/Icon.tsx";
import { scrollWithinPage } from "../controls/scroll-within-page.ts";
import type { NeonIntrinsic, NeonSignature, NeonSlot } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { followLink } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { chipOf } from "../types/chips.ts";
import { InlineTypeChip } from "../types/TypeChip.tsx";

function SlotHeading({ slot }: { slot: NeonSlot }): ReactNode {
  const store = useExplorerStore();
  return (
    <th scope="col">
      <button type="button" onClick={() => followLink(store, slot.place)}>
        {slot.title} <code>{slot.written}</code>
      </button>
      <ul className="letters">
        {slot.letters.map(({ letter, meaning }, index) => (
          <li key={index}>
            <code>{letter}</code> {meaning}
          </li>
        ))}
        {slot.inherited && <li className="inherited">keeps the base type’s sign</li>}
      </ul>
    </th>
  );
}

function Row({ signature, isOpen }: { signature: NeonSignature; isOpen: boolean }): ReactNode {
  const { id, base, types, broken } = signature;
  const element = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (isOpen) scrollWithinPage(element.current);
  }, [isOpen]);
  return (
    <tr ref={element} aria-current={isOpen}>
      <th scope="row">
        <NameLink kind="neonIntrinsic" name={id} />
        {broken && (
          <span className="tag tag-error">
            <Icon name="error" />
            error
          </span>
        )}
      </th>
      <td>
        <code>{base}</code>
      </td>
      {types.map((type, index) => (
        <td key={index}>
          <InlineTypeChip chip={chipOf(type)} />
        </td>
      ))}
    </tr>
  );
}

/** All that the intrinsic's definition expands to, under the modifiers that make each column. */
export function SignatureTable({ intrinsic }: { intrinsic: NeonIntrinsic }): ReactNode {
  const { id, record, slots, signatures, signatureCount } = intrinsic;
  const part = signatures.length < signatureCount ? `${signatures.length} of ` : "";
  return (
    <div className="signatures">
      <table className="data-table" aria-label="Signatures">
        <thead>
          <tr>
            <th scope="col">
              <code>{record}</code>
              <div className="letters">makes {part + formatCount(signatureCount)}</div>
            </th>
            <th scope="col">for</th>
            {slots.map((slot) => (
              <SlotHeading key={slot.title} slot={slot} />
            ))}
          </tr>
        </thead>
        <tbody>
          {signatures.map((signature) => (
            <Row key={signature.id} signature={signature} isOpen={signature.id === id} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

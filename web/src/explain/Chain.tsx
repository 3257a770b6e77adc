import { type ReactNode, useEffect, useState } from "react";
import type { Link, Reason } from "../engine/replies.ts";
import { Chips } from "../inspector/Chips.tsx";
import { Message } from "../problems/Message.tsx";
import { lightNode } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { allChips, foldedChips } from "../types/chips.ts";
import { Citations } from "./Citations.tsx";

/** The link's own words sum up what it removed, so the whole list waits for a click. */
function Narrowing({ removed, left }: Pick<Link, "removed" | "left">): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="type-row narrowing">
      <Chips chips={isOpen ? allChips(left) : foldedChips(left)} />
      {removed.length > 0 && (
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          left, {removed.length} removed
        </button>
      )}
      {isOpen && (
        <del className="type-row">
          <Chips chips={allChips(removed)} />
        </del>
      )}
    </div>
  );
}

function ChainLink({ link: { text, node, removed, left, citations } }: { link: Link }): ReactNode {
  const store = useExplorerStore();
  const light = (): void => lightNode(store, node);
  const dim = (): void => lightNode(store, null);
  // A link can go from under the pointer without the pointer leaving it.
  useEffect(() => () => lightNode(store, null), [store]);
  return (
    <li onPointerEnter={light} onPointerLeave={dim} onFocus={light} onBlur={dim}>
      <Message text={text} />
      <Narrowing removed={removed} left={left} />
      <div className="citations">
        <Citations citations={citations} />
      </div>
    </li>
  );
}

/** The constraints that narrowed a type, each with the text that imposed it. */
export function Chain({ reason: { summary, links } }: { reason: Reason }): ReactNode {
  return (
    <>
      <p className="why-summary" aria-live="polite">
        <Message text={summary} />
      </p>
      <ol className="chain">
        {links.map((link, index) => (
          <ChainLink key={index} link={link} />
        ))}
      </ol>
    </>
  );
}

import "./rivals.css";
import { type ReactNode, useState } from "react";
import { formatCount } from "../controls/format.ts";
import { IconButton } from "../controls/IconButton.tsx";
import type { PatternRank } from "../engine/replies.ts";
import { Message } from "../problems/Message.tsx";
import { useExplorer } from "../state/context.ts";
import { DefLink } from "./Definition.tsx";
import { Fact } from "./Fact.tsx";
import { RivalLine } from "./RivalLine.tsx";
import { type RivalPage, rivalsPerPage, useRivals } from "./use-rivals.ts";

/** The patterns with the same root, in the order in which the selector tries them. */
export function Rivals(): ReactNode {
  const [sameType, setSameType] = useState(false);
  const { reply: page, isStale, turnTo } = useRivals(sameType);
  if (!page) return null;
  const { rank, offset, rows } = page;
  return (
    <section className="rivals" aria-label="Rivals" aria-busy={isStale}>
      <div className="toolbar">
        <h2>Rivals</h2>
        {rank.total > rivalsPerPage && <Pages page={page} turnTo={turnTo} />}
      </div>
      <Standing rank={rank} />
      <label className="rivals-filter">
        <input type="checkbox" checked={sameType} onChange={() => setSameType(!sameType)} />
        Only those of type <code>{rank.own.type}</code>
      </label>
      <ol>
        {rows.map((rival, index) => (
          <RivalLine key={index} rival={rival} position={offset + index} rank={rank} />
        ))}
      </ol>
    </section>
  );
}

function Standing({
  rank: { own, roots, mode, position, total, terms },
}: {
  rank: PatternRank;
}): ReactNode {
  const hasModes = useExplorer((state) => (state.snapshot?.summary.modes.length ?? 0) > 1);
  return (
    <dl>
      <Fact title="Tried" inline>
        {formatCount(position + 1)} of {formatCount(total)} for{" "}
        {roots.map((root, index) => (
          <span key={index}>
            {index > 0 && " or "}
            <DefLink name={root} />
          </span>
        ))}
        {hasModes && `, in ${mode}`}
      </Fact>
      <Fact title="Scores" inline>
        <ul className="rival-terms">
          {terms.map(({ text, points }) => (
            <li key={text}>
              <code>{points > 0 ? `+${points}` : points}</code> <Message text={text} />
            </li>
          ))}
        </ul>
      </Fact>
      <Fact title="Result" inline>
        <span title="Each instruction costs 1, or 11 if it has a custom inserter">
          costs {own.cost}, with <code>CodeSize</code> {own.codeSize}
        </span>
      </Fact>
    </dl>
  );
}

interface PagesProps {
  page: RivalPage;
  turnTo: (offset: number) => void;
}

function Pages({ page: { rank, offset, rows }, turnTo }: PagesProps): ReactNode {
  const end = offset + rows.length;
  const [isFirst, isLast] = [offset === 0, end === rank.total];
  return (
    <div className="form-stepper">
      <IconButton icon="first" label="First rivals" isIdle={isFirst} onClick={() => turnTo(0)} />
      <IconButton
        icon="previous"
        label="Earlier rivals"
        isIdle={isFirst}
        onClick={() => turnTo(offset - rivalsPerPage)}
      />
      <span aria-live="polite">{`${formatCount(offset + 1)}–${formatCount(end)}`}</span>
      <IconButton icon="next" label="Later rivals" isIdle={isLast} onClick={() => turnTo(end)} />
      <IconButton
        icon="last"
        label="Last rivals"
        isIdle={isLast}
        onClick={() => turnTo(rank.total)}
      />
    </div>
  );
}

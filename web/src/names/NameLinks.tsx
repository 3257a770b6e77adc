import { type ReactNode, useCallback, useState } from "react";
import { formatCount } from "../controls/format.ts";
import type { NamePage } from "../engine/replies.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { NameLink } from "./NameLink.tsx";

const laterCount = 200;

interface NameLinksProps {
  title: string;
  /** Memoised. */
  pageOf: (offset: number, limit: number) => Question<NamePage>;
  /** How many are shown before more are asked for. */
  firstCount?: number;
}

/** A titled list of links, which grows on request. */
export function NameLinks({ title, pageOf, firstCount = 30 }: NameLinksProps): ReactNode {
  const [grown, setGrown] = useState({ pageOf, limit: firstCount });
  const limit = grown.pageOf === pageOf ? grown.limit : firstCount;
  const { reply: page, isStale } = useAnswer(
    useCallback<Question<NamePage>>((workspace) => pageOf(0, limit)(workspace), [pageOf, limit]),
  );
  if (!page) return null;
  const left = page.total - page.rows.length;
  return (
    <section className="name-links" aria-label={title} aria-busy={isStale}>
      <h3>
        {title} <span className="muted">{formatCount(page.total)}</span>
      </h3>
      <ul>
        {page.rows.map(({ kind, name, note }) => (
          <li key={`${kind} ${name}`}>
            <NameLink kind={kind} name={name} />
            <span className="muted ellipsis" title={note}>
              {note}
            </span>
          </li>
        ))}
      </ul>
      {left > 0 && (
        <button type="button" onClick={() => setGrown({ pageOf, limit: limit + laterCount })}>
          Show {formatCount(Math.min(left, laterCount))} more
        </button>
      )}
    </section>
  );
}

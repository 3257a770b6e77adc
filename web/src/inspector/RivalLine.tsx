import type { ReactNode } from "react";
import { formatCount } from "../controls/format.ts";
import type { PatternRank, Rival } from "../engine/replies.ts";
import { routeToName } from "../names/routes.ts";
import { Message } from "../problems/Message.tsx";
import { useExplorer } from "../state/context.ts";
import { formatRoute } from "../state/route.ts";

interface RivalLineProps {
  rival: Rival;
  position: number;
  /** That of the selected form. */
  rank: PatternRank;
}

export function RivalLine({ rival, position, rank }: RivalLineProps): ReactNode {
  const { name, form, source, result, printed, type, predicates, reason } = rival;
  const href = useExplorer(({ route }) =>
    formatRoute({ ...routeToName(route, { kind: "pattern", name }), stage: null, form }),
  );
  const isOwn = position === rank.position;
  const facts = [type, `complexity ${printed.complexity}`, ...predicates].join(" · ");
  return (
    <li>
      <a
        className="rival"
        href={href}
        aria-current={isOwn}
        title={`${name}\n${printed.source}\n→ ${printed.result}\n${facts}`}
      >
        <span className="rival-number">{formatCount(position + 1)}</span>
        <code className="ellipsis">{source}</code>
        <code className="ellipsis muted">→ {result}</code>
        <span className="ellipsis muted">{facts}</span>
        {!isOwn && <Message text={`${position < rank.position ? "Before" : "After"}: ${reason}`} />}
      </a>
    </li>
  );
}

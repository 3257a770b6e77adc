import type { ReactNode } from "react";
import type { SearchProblem } from "../engine/replies.ts";
import { Message } from "../problems/Message.tsx";

interface SearchMessageProps {
  id: string;
  problem: SearchProblem;
  /** The field has changed since, so a fix would undo what was typed. */
  isStale: boolean;
  onFix: (search: string) => void;
}

export function SearchMessage({ id, problem, isStale, onFix }: SearchMessageProps): ReactNode {
  const { before, after, message, suggestion, unfinished } = problem;
  return (
    <p id={id} className="search-message" data-unfinished={unfinished}>
      <Message text={message} />
      {suggestion && (
        <button
          type="button"
          aria-disabled={isStale}
          onClick={() => isStale || onFix(before + suggestion + after)}
        >
          {!unfinished && "Did you mean "}
          <code>{suggestion}</code>?
        </button>
      )}
    </p>
  );
}

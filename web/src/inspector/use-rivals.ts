import { useCallback, useState } from "react";
import type { PatternRank, Rival } from "../engine/replies.ts";
import { useExplorer } from "../state/context.ts";
import { canExplain, currentFormIndex } from "../state/selectors.ts";
import { type Answer, type Question, useAnswer } from "../state/use-answer.ts";

export const rivalsPerPage = 5;

export interface RivalPage {
  rank: PatternRank;
  offset: number;
  rows: Rival[];
}

interface Rivals extends Answer<RivalPage | null> {
  turnTo: (offset: number) => void;
}

/** A page of the selected form's rivals: at first, the one with that form in the middle. */
export function useRivals(sameType: boolean): Rivals {
  const name = useExplorer((state) => (canExplain(state) ? state.detail?.row.name : undefined));
  const form = useExplorer(currentFormIndex);
  const mode = useExplorer((state) => state.route.mode);
  const subject = JSON.stringify([name, form, mode, sameType]);
  const [turned, setTurned] = useState({ subject: "", offset: 0 });
  const wanted = turned.subject === subject ? turned.offset : null;

  const answer = useAnswer(
    useCallback<Question<RivalPage | null>>(
      async (workspace) => {
        if (name === undefined) return null;
        const rank = await workspace.patternRank(name, form, mode, sameType);
        if (!rank) return null;
        const first = wanted ?? rank.position - Math.floor(rivalsPerPage / 2);
        const offset = Math.max(0, Math.min(first, rank.total - rivalsPerPage));
        const rows = await workspace.listRivals(name, form, mode, sameType, offset, rivalsPerPage);
        return { rank, offset, rows };
      },
      [name, form, mode, sameType, wanted],
    ),
  );
  return { ...answer, turnTo: (offset) => setTurned({ subject, offset }) };
}

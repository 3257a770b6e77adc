import { useCallback, useMemo, useRef } from "react";
import type { PatternForm, SearchProblem } from "../engine/replies.ts";
import { useExplorer } from "../state/context.ts";
import { useReply } from "../state/use-reply.ts";
import { Pager } from "./pager.ts";

/** The lines of the list: every pattern found, with the selected one's forms beneath it. */
export interface Listing {
  pager: Pager;
  /** Where the selected pattern stands, if the search found it. */
  position: number | null;
  forms: PatternForm[];
  problem: SearchProblem | null;
}

export type Line = { kind: "pattern" | "form"; index: number };

/** Enough to fill a screen, so that a new listing appears whole. */
const rowsPreloaded = 40;

export function lineAt({ position, forms }: Listing, line: number): Line {
  if (position === null || line <= position) return { kind: "pattern", index: line };
  if (line <= position + forms.length) return { kind: "form", index: line - position - 1 };
  return { kind: "pattern", index: line - forms.length };
}

function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

export function useListing(): Listing | null {
  const snapshot = useExplorer((state) => state.snapshot);
  const search = useExplorer((state) => state.route.search);
  const mode = useExplorer((state) => state.route.mode);
  const detail = useExplorer((state) => state.detail);
  // A provisional pattern may be one that the list has yet to hear of.
  const name = useExplorer((state) => state.bookmark?.name ?? state.detail?.row.name);
  const pager = useMemo(
    () => snapshot && new Pager(snapshot, search, mode),
    [snapshot, search, mode],
  );
  const lastSearch = useRef<string | null>(null);
  const listing = useReply(
    useCallback(async (): Promise<Listing | null> => {
      if (!pager) return null;
      // Unless the user is searching, it is the trees that they are waiting for.
      if (search === lastSearch.current) await nextPaint();
      lastSearch.current = search;
      const problem = pager.problem();
      const position = name ? await pager.position(name) : null;
      const centre = position ?? 0;
      await pager.load(centre - rowsPreloaded, centre + rowsPreloaded);
      const isListed = position !== null && detail?.row.name === name;
      const forms = isListed && detail ? detail.forms : [];
      return { pager, position, forms, problem: await problem };
    }, [pager, search, name, detail]),
  );
  return snapshot && listing;
}

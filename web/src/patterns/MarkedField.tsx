import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { SearchProblem } from "../engine/replies.ts";

interface MarkedFieldProps {
  mark: Pick<SearchProblem, "before" | "marked" | "after"> | null;
  /** An input. */
  children: ReactNode;
}

/** An input cannot style part of its text, so an unseen copy that lies over it carries the mark. */
export function MarkedField({ mark, children }: MarkedFieldProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const copy = useRef<HTMLSpanElement>(null);
  function followScroll(): void {
    const scrolled = frame.current?.querySelector("input")?.scrollLeft ?? 0;
    copy.current?.style.setProperty("margin-left", `${-scrolled}px`);
  }
  useLayoutEffect(followScroll);
  return (
    <div ref={frame} className="marked-field" onScrollCapture={followScroll}>
      {children}
      {mark && (
        <div className="marked-copy" aria-hidden="true">
          <span ref={copy}>
            {mark.before}
            <mark>{mark.marked}</mark>
            {mark.after}
          </span>
        </div>
      )}
    </div>
  );
}

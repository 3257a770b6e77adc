import { type ReactNode, useMemo, useState } from "react";
import { formatCount } from "../controls/format.ts";
import { type ChangedLine, changedLines } from "./changed-lines.ts";
import type { Unedited } from "./use-generated.ts";

/** A longer list moves every later offset, which can change thousands of lines. */
const linesAtATime = 200;

const looks = {
  removed: { Tag: "del", sign: "−" },
  added: { Tag: "ins", sign: "+" },
  context: { Tag: "div", sign: "" },
} as const;

function summaryOf(unedited: Unedited, lines: ChangedLine[]): string {
  if (unedited.state === "loading") return "Loading the unedited description…";
  if (unedited.state === "failed") {
    return `The unedited description could not be loaded: ${unedited.message}`;
  }
  if (lines.length === 0) return "Your edits do not change this table";
  const count = (kind: ChangedLine["kind"]): string =>
    `${formatCount(lines.filter((line) => line.kind === kind).length)} ${kind}`;
  return `Lines against the unedited description: ${count("added")}, ${count("removed")}`;
}

export function Changes({ unedited, text }: { unedited: Unedited; text: string }): ReactNode {
  const before = unedited.state === "ready" ? unedited.text : text;
  const lines = useMemo(() => changedLines(before, text), [before, text]);
  const [shownCount, setShownCount] = useState(linesAtATime);
  return (
    <section className="table-changes" aria-label="Changes">
      <div className="toolbar">
        <h2>Changes</h2>
        <span className="muted ellipsis" aria-live="polite">
          {summaryOf(unedited, lines)}
        </span>
      </div>
      {lines.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section className="changed-lines" aria-label="Changed lines" tabIndex={0}>
          {lines.slice(0, shownCount).map(({ kind, text }, index) => {
            const { Tag, sign } = looks[kind];
            return (
              <Tag key={index} data-sign={sign}>
                {text}
              </Tag>
            );
          })}
          {lines.length > shownCount && (
            <button type="button" className="button" onClick={() => setShownCount(2 * shownCount)}>
              Show more
            </button>
          )}
        </section>
      )}
    </section>
  );
}

import type { ReactNode } from "react";
import { formatCount } from "../controls/format.ts";
import type { NamePage } from "../engine/replies.ts";
import { NameBrowser, type NameQuery } from "../names/NameBrowser.tsx";
import type { Question } from "../state/use-answer.ts";

function list({ filter, selected, offset, limit }: NameQuery): Question<NamePage> {
  return (workspace) => workspace.listRecords(filter, selected, offset, limit);
}

/** The status bar counts only the defs. */
function countOf(total: number): string {
  return total === 1 ? "1 def or class" : `${formatCount(total)} defs and classes`;
}

export function RecordBrowser(): ReactNode {
  return <NameBrowser noun="record" countOf={countOf} list={list} />;
}

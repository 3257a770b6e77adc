import type { ReactNode } from "react";
import type { NamePage } from "../engine/replies.ts";
import { NameBrowser, type NameQuery } from "../names/NameBrowser.tsx";
import type { Question } from "../state/use-answer.ts";

function list({ filter, selected, offset, limit }: NameQuery): Question<NamePage> {
  return (workspace) => workspace.listNeonIntrinsics(filter, selected, offset, limit);
}

export function IntrinsicBrowser(): ReactNode {
  return <NameBrowser noun="intrinsic" list={list} />;
}

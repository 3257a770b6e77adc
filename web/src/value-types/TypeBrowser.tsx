import { type ReactNode, useCallback } from "react";
import type { NamePage } from "../engine/replies.ts";
import { NameBrowser, type NameQuery } from "../names/NameBrowser.tsx";
import { useExplorer } from "../state/context.ts";
import type { Question } from "../state/use-answer.ts";

export function TypeBrowser(): ReactNode {
  const mode = useExplorer((state) => state.route.mode);
  const list = useCallback(
    ({ filter, selected, offset, limit }: NameQuery): Question<NamePage> =>
      (workspace) =>
        workspace.listValueTypes(filter, mode, selected, offset, limit),
    [mode],
  );
  return <NameBrowser noun="value type" list={list} />;
}

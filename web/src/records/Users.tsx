import { type ReactNode, useCallback } from "react";
import type { NamePage } from "../engine/replies.ts";
import { NameLinks } from "../names/NameLinks.tsx";
import type { Question } from "../state/use-answer.ts";

type Pager = (offset: number, limit: number) => Question<NamePage>;

export function Users({ item, isClass }: { item: string; isClass: boolean }): ReactNode {
  const subclasses = useCallback<Pager>(
    (offset, limit) => (workspace) => workspace.subclasses(item, offset, limit),
    [item],
  );
  const users = useCallback<Pager>(
    (offset, limit) => (workspace) => workspace.recordUsers(item, offset, limit),
    [item],
  );
  return (
    <div key={item} className="sheet record-users">
      {isClass && <NameLinks title="Subclasses" pageOf={subclasses} firstCount={12} />}
      <NameLinks title={isClass ? "Defs" : "Referred to by"} pageOf={users} />
    </div>
  );
}

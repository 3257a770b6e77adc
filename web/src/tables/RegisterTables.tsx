import { type ReactNode, useMemo, useState } from "react";
import { plural } from "../controls/format.ts";
import type { ClassInfoRow, TypeListRow } from "../engine/replies.ts";
import { useExplorer } from "../state/context.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { allPages } from "./all-pages.ts";
import { ClassInfos } from "./ClassInfos.tsx";
import { inMode, offsetIn, usesOffset } from "./class-filter.ts";
import { TypeLists } from "./TypeLists.tsx";

const askLists: Question<TypeListRow[]> = (workspace) => workspace.typeListRows();
const askClasses: Question<ClassInfoRow[]> = (workspace) =>
  allPages((offset, limit) => workspace.classInfoRows(offset, limit));

/** `VTLists` beside `RegClassInfos`. One offset is marked in both. */
export function RegisterTables(): ReactNode {
  // The worker answers in order, so the lists do not wait for classes to be synthesised.
  const lists = useAnswer(askLists).reply;
  const allClasses = useAnswer(askClasses).reply;
  const mode = useExplorer((state) => state.route.mode);
  const filter = useExplorer((state) => state.route.filter);
  const selected = useExplorer((state) => state.route.part);
  const classes = useMemo(() => allClasses && inMode(allClasses, mode), [allClasses, mode]);

  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const marked =
    pointedAt ??
    offsetIn(filter) ??
    classes?.find(({ name }) => name === selected)?.infos[0]?.offset ??
    null;
  const userCount = classes?.filter((row) => usesOffset(row, marked)).length;
  return (
    <div className="register-tables">
      <section className="pane" aria-label="VTLists">
        <div className="toolbar">
          <h2>VTLists</h2>
          <span className="muted ellipsis">
            {marked === null || userCount === undefined
              ? "A list runs from its offset to Other"
              : `Offset ${marked} has ${plural(userCount, "user")}`}
          </span>
        </div>
        {lists && <TypeLists rows={lists} marked={marked} onPoint={setPointedAt} />}
      </section>
      <section className="pane" aria-label="RegClassInfos">
        <ClassInfos classes={classes} marked={marked} onPoint={setPointedAt} />
      </section>
    </div>
  );
}

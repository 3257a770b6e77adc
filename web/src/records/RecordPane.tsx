import "./records.css";
import { type ReactNode, useCallback, useEffect, useEffectEvent, useState } from "react";
import { formatCount } from "../controls/format.ts";
import { Tabs } from "../controls/Tabs.tsx";
import type { NameKind, RecordDetail } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { classPrefix, itemOf } from "../names/routes.ts";
import { Message } from "../problems/Message.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { reveal } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { FieldTable } from "./FieldTable.tsx";
import { Hierarchy } from "./Hierarchy.tsx";
import { RecordFacts } from "./RecordFacts.tsx";
import { Users } from "./Users.tsx";

type Page = "fields" | "classes" | "users";

const ownViews: Partial<Record<NameKind, string>> = {
  instruction: "instruction",
  pattern: "pattern",
  valueType: "value type",
  combineRule: "combine rule",
};

export function RecordPane(): ReactNode {
  const item = useExplorer((state) => state.route.item);
  const { reply: detail, isStale } = useAnswer(
    useCallback<Question<RecordDetail | null>>((workspace) => workspace.recordDetail(item), [item]),
  );
  if (detail) return <OpenRecord detail={detail} isStale={isStale} />;
  if (isStale) return null;
  const missing = item.startsWith(classPrefix)
    ? `No class is named \`${item.slice(classPrefix.length)}\`.`
    : `No record is named \`${item}\`.`;
  return (
    <p className="empty">
      <Message text={item ? missing : "No record is open."} />
    </p>
  );
}

function OpenRecord({ detail, isStale }: { detail: RecordDetail; isStale: boolean }): ReactNode {
  const [page, setPage] = useState<Page>("fields");
  const { name, link, place, fieldRows, hierarchy, omittedClasses } = detail;
  const item = itemOf({ kind: link.kind, name });
  useRevealed(isStale ? null : item, detail);
  const ownView = ownViews[link.kind];
  const classCount = hierarchy.length - 1 + omittedClasses;
  return (
    <div className="pane record" aria-busy={isStale}>
      <div className="toolbar item-toolbar">
        <h2 className="ellipsis" title={name}>
          {name}
        </h2>
        <span className="tag">{link.kind === "class" ? "class" : "def"}</span>
        {ownView && (
          <NameLink kind={link.kind} name={link.name}>
            {ownView}
          </NameLink>
        )}
        <PlaceLink place={place} text="definition" />
      </div>
      <Tabs
        label="Parts of the record"
        selected={page}
        onSelect={setPage}
        tabs={[
          {
            id: "fields",
            title: <Counted title="Fields" count={fieldRows.length} />,
            content: page === "fields" && (
              <FieldTable item={item} fields={fieldRows}>
                <RecordFacts detail={detail} />
              </FieldTable>
            ),
          },
          {
            id: "classes",
            title: <Counted title="Classes" count={classCount} />,
            content: page === "classes" && <Hierarchy detail={detail} />,
          },
          {
            id: "users",
            title: "Used by",
            content: page === "users" && <Users item={item} isClass={link.kind === "class"} />,
          },
        ]}
      />
    </div>
  );
}

function Counted({ title, count }: { title: string; count: number }): ReactNode {
  return (
    <>
      {title} <span className="tag">{formatCount(count)}</span>
    </>
  );
}

/** Shows the text of what has just been opened or picked. An edit moves nothing. */
function useRevealed(item: string | null, detail: RecordDetail): void {
  const store = useExplorerStore();
  const part = useExplorer((state) => state.route.part);
  const show = useEffectEvent((field: string) => {
    const setter = detail.fieldRows.find(({ name }) => name === field)?.setter;
    if (store.getState().caret) return;
    reveal(store, { place: (setter ?? detail).place, marked: true });
  });
  useEffect(() => {
    if (item) show(part);
  }, [item, part]);
}

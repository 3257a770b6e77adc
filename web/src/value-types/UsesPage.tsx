import { type ReactNode, useCallback } from "react";
import type { NamePage, TypeFacts } from "../engine/replies.ts";
import { Fact } from "../inspector/Fact.tsx";
import { NameLink } from "../names/NameLink.tsx";
import { NameLinks } from "../names/NameLinks.tsx";
import { TypeLink } from "../names/TypeLinks.tsx";
import { Message } from "../problems/Message.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { useExplorer } from "../state/context.ts";
import type { Snapshot } from "../state/store.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";

const lists = [
  { title: "Register classes", query: "classesOfType" },
  { title: "Nodes", query: "nodesOfType" },
  { title: "Intrinsics", query: "intrinsicsOfType" },
  { title: "Instructions", query: "instructionsOfType" },
  { title: "Patterns", query: "patternsOfType" },
] as const;

/** All five lists should start on the first screen. */
const firstCount = 8;

export function UsesPage({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const name = useExplorer((state) => state.route.item);
  const { reply: facts, isStale } = useAnswer(
    useCallback<Question<TypeFacts | null>>((workspace) => workspace.typeFacts(name), [name]),
  );
  if (!facts) {
    const text = name ? `No value type is named \`${name}\`.` : "No value type is open.";
    return <p className="empty">{!isStale && <Message text={text} />}</p>;
  }
  return (
    <div className="sheet" aria-busy={isStale}>
      <Facts facts={facts} modeCount={snapshot.summary.modes.length} />
      <div className="type-uses">
        {lists.map((list) => (
          <Users key={list.query} {...list} type={name} />
        ))}
      </div>
    </div>
  );
}

function legality(legalModes: string[], modeCount: number): string {
  if (legalModes.length === 0) return "No: no register class holds it";
  if (legalModes.length < modeCount) return `Only in ${legalModes.join(", ")}`;
  return modeCount > 1 ? "In every mode" : "Yes";
}

function Facts({ facts, modeCount }: { facts: TypeFacts; modeCount: number }): ReactNode {
  const { type, record, place, shape, meaning, element, legalModes } = facts;
  return (
    <section className="type-facts" aria-label="Value type">
      <div className="item-toolbar">
        <h2 className="ellipsis">{type.name}</h2>
        <NameLink kind="record" name={record}>
          record
        </NameLink>
        <PlaceLink place={place} text="definition" />
      </div>
      {meaning && (
        <p>
          <Message text={meaning} />
        </p>
      )}
      <dl>
        <Fact title="Size" inline>
          {shape || "None of its own"}
        </Fact>
        {element && (
          <Fact title="Element" inline>
            <TypeLink type={element} />
          </Fact>
        )}
        <Fact title="Legal" inline>
          {legality(legalModes, modeCount)}
        </Fact>
      </dl>
    </section>
  );
}

function Users({ title, query, type }: (typeof lists)[number] & { type: string }): ReactNode {
  const mode = useExplorer((state) => state.route.mode);
  const pageOf = useCallback(
    (offset: number, limit: number): Question<NamePage> =>
      (workspace) =>
        workspace[query](type, mode, offset, limit),
    [query, type, mode],
  );
  return <NameLinks title={title} pageOf={pageOf} firstCount={firstCount} />;
}

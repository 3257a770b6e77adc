import "./hover-card.css";
import type { ReactNode } from "react";
import type { Insight, Name } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { TypeLinks } from "../names/TypeLinks.tsx";
import { LinkedCode } from "../records/LinkedCode.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { typeRows } from "../types/type-rows.ts";
import type { TypedNode } from "./typed-node.ts";

export interface HoverCardProps {
  insight: Insight | null;
  typed: TypedNode | null;
}

export function HoverCard({ insight, typed }: HoverCardProps): ReactNode {
  return (
    <div className="hover-card" role="status" aria-label="About this word">
      {insight && insight.heading.length > 0 && <Meaning insight={insight} />}
      {typed && <Types typed={typed} />}
      {insight?.definition && <PlaceLink place={insight.definition} text="definition" />}
    </div>
  );
}

function Remark({ words, name }: { words: string; name: Name }): ReactNode {
  return (
    <p className="muted">
      {words} <NameLink kind={name.kind} name={name.name} />
    </p>
  );
}

function Meaning({ insight }: { insight: Insight }): ReactNode {
  const { role, heading, value, spelled, instance, variesByInstance } = insight;
  const equals = value.length > 0 ? [{ text: " = ", link: null }] : [];
  return (
    <>
      <p>
        {role && <span className="tag">{role}</span>}{" "}
        <LinkedCode pieces={[...heading, ...equals, ...value]} />
      </p>
      {spelled && <Remark words="part of the name" name={spelled} />}
      {variesByInstance && instance && <Remark words="as evaluated for" name={instance} />}
    </>
  );
}

function Types({ typed: { node, pattern, modes } }: { typed: TypedNode }): ReactNode {
  const rows = typeRows(node.results, modes);
  return (
    <>
      {rows.map(({ key, resultIndex, modes, types }) => (
        <div key={key} className="type-row">
          {types ? <TypeLinks types={types} /> : "not known"}
          <span className="muted">
            {[...(resultIndex === null ? [] : [`result ${resultIndex}`]), ...modes].join(", ")}
          </span>
        </div>
      ))}
      <Remark
        words={rows.length > 0 ? "as inferred for" : "has no result in"}
        name={{ kind: "pattern", name: pattern, note: "" }}
      />
    </>
  );
}

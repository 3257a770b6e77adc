import { type ReactNode, useCallback } from "react";
import type { Name, NameKind, Place } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { type Question, useAnswer } from "../state/use-answer.ts";

interface DefinitionProps {
  place: Place;
  /** Shown instead of the file and line. */
  note?: string;
  children: ReactNode;
}

/** A name that leads to its view, and beside it the way to its text. */
export function Definition({ place, note = "", children }: DefinitionProps): ReactNode {
  return (
    <div className="definition">
      {children}
      <PlaceLink place={place} text="" note={note} />
    </div>
  );
}

/** For a `def` whose kind only the core knows. */
export function DefLink({ name }: { name: string }): ReactNode {
  const { reply: link, isStale } = useAnswer(
    useCallback<Question<Name | null>>((workspace) => workspace.linkToDef(name), [name]),
  );
  if (!link || isStale) return <code>{name}</code>;
  return (
    <NameLink kind={link.kind} name={link.name}>
      {name}
    </NameLink>
  );
}

export function DefLinks({ kind, names }: { kind: NameKind; names: string[] }): ReactNode {
  return (
    <div className="definition">
      {[...new Set(names)].map((name) => (
        <NameLink key={name} kind={kind} name={name} />
      ))}
    </div>
  );
}

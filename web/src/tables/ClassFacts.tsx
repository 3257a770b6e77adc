import { type ReactNode, useCallback } from "react";
import { formatCount } from "../controls/format.ts";
import type { ClassDerivation, ClassOrigin } from "../engine/replies.ts";
import { Fact } from "../inspector/Fact.tsx";
import { NameLink } from "../names/NameLink.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { useRevealOnOpening } from "../source/use-reveal-on-opening.ts";
import { useExplorer } from "../state/context.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { ClassLink } from "./ClassLink.tsx";

export function ClassFacts(): ReactNode {
  const name = useExplorer((state) => state.route.part);
  const { reply: origin, isStale } = useAnswer(
    useCallback<Question<ClassOrigin | null>>(
      async (workspace) => (name ? workspace.registerClassOrigin(name) : null),
      [name],
    ),
  );
  useRevealOnOpening(origin?.name, origin?.place);
  return (
    <>
      <div className="toolbar">
        <h2>Class</h2>
      </div>
      {origin ? (
        <div className="inspector" aria-busy={isStale}>
          <Facts origin={origin} />
        </div>
      ) : (
        <p className="empty">
          {name && !isStale ? `The table has no class named ${name}. ` : ""}
          Select a class to see where it comes from. Point at an offset to mark its list and the
          classes that use it, and press it to list only those.
        </p>
      )}
    </>
  );
}

function Facts({ origin }: { origin: ClassOrigin }): ReactNode {
  const { name, memberCount, derivation, sizesFrom, typesFrom, place } = origin;
  return (
    <dl>
      <Fact title="Name">
        {derivation ? <code>{name}</code> : <NameLink kind="record" name={name} />}
      </Fact>
      <Fact title="Registers" inline>
        {formatCount(memberCount)}
      </Fact>
      {derivation && (
        <>
          <Fact title="Synthesised for">
            <Purpose {...derivation} />
          </Fact>
          <Fact title="Types from">{typesFrom ? <ClassLink name={typesFrom} /> : "No class"}</Fact>
        </>
      )}
      <Fact title={derivation ? "Sizes from" : "Declared at"}>
        <PlaceLink place={place} text={sizesFrom} />
      </Fact>
    </dl>
  );
}

function Purpose({ parent, index, other }: ClassDerivation): ReactNode {
  const subRegister = <code>{index}</code>;
  return (
    <>
      The registers of <ClassLink name={parent} />{" "}
      {other === null && <>that have a sub-register {subRegister}</>}
      {other !== null && (
        <>
          {index === null ? "that are also" : <>whose sub-register {subRegister} is</>} in{" "}
          <ClassLink name={other} />
        </>
      )}
    </>
  );
}

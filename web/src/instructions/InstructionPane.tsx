import "./instructions.css";
import { type ReactNode, useCallback } from "react";
import { Icon } from "../controls/Icon.tsx";
import type { InstructionDetail, NamePage } from "../engine/replies.ts";
import { Fact } from "../inspector/Fact.tsx";
import { NameLink } from "../names/NameLink.tsx";
import { NameLinks } from "../names/NameLinks.tsx";
import { Message } from "../problems/Message.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { useRevealOnOpening } from "../source/use-reveal-on-opening.ts";
import { useExplorer } from "../state/context.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { Flags } from "./Flags.tsx";
import { Operands } from "./Operands.tsx";

export function InstructionPane(): ReactNode {
  const name = useExplorer((state) => state.route.item);
  const { reply: detail, isStale } = useAnswer(
    useCallback<Question<InstructionDetail | null>>(
      (workspace) => workspace.instruction(name),
      [name],
    ),
  );
  useRevealOnOpening(detail?.name, detail?.place);
  if (detail) return <Instruction key={detail.name} detail={detail} isStale={isStale} />;
  if (isStale) return null;
  return (
    <p className="empty">
      <Message text={name ? `No instruction is named \`${name}\`.` : "No instruction is open."} />
    </p>
  );
}

function Instruction({
  detail,
  isStale,
}: {
  detail: InstructionDetail;
  isStale: boolean;
}): ReactNode {
  const { name, place, fault } = detail;
  return (
    <>
      <div className="toolbar item-toolbar" aria-busy={isStale}>
        <h2 className="ellipsis" title={name}>
          {name}
        </h2>
        <NameLink kind="record" name={name}>
          record
        </NameLink>
        <PlaceLink place={place} text="definition" />
      </div>
      <div className="sheet instruction" aria-busy={isStale}>
        {fault && (
          <p className="caveat">
            <Icon name="error" />
            <Message text={fault} />
          </p>
        )}
        <Declaration detail={detail} />
        {(!fault || detail.operands.length > 0) && (
          <Operands operands={detail.operands} isVariadic={detail.isVariadic} />
        )}
        <Flags flags={detail.flags} inference={detail.inference} />
        <Producers title="Selected by" name={name} atRoot />
        <Producers title="Inside the results of" name={name} atRoot={false} />
      </div>
    </>
  );
}

function Declaration({ detail }: { detail: InstructionDetail }): ReactNode {
  const { assembly, constraints, predicates } = detail;
  if (!assembly && !constraints && predicates.length === 0) return null;
  return (
    <dl>
      {Object.entries({ Assembly: assembly, Constraints: constraints }).map(
        ([title, text]) =>
          text && (
            <Fact key={title} title={title} inline>
              <code>{text}</code>
            </Fact>
          ),
      )}
      {predicates.length > 0 && (
        <Fact title="Needs" inline>
          <div className="type-row needs">
            {[...new Set(predicates)].map((name) => (
              <NameLink key={name} kind="record" name={name} />
            ))}
          </div>
        </Fact>
      )}
    </dl>
  );
}

function Producers(props: { title: string; name: string; atRoot: boolean }): ReactNode {
  const { title, name, atRoot } = props;
  const mode = useExplorer((state) => state.route.mode);
  const pageOf = useCallback(
    (offset: number, limit: number): Question<NamePage> =>
      (workspace) =>
        workspace.patternsProducing(name, atRoot, mode, offset, limit),
    [name, atRoot, mode],
  );
  return <NameLinks title={title} pageOf={pageOf} />;
}

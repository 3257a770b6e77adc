import "./neon.css";
import { type ReactNode, useEffect } from "react";
import { useStore } from "zustand";
import type { NeonIntrinsic } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { Banner } from "../problems/Banner.tsx";
import { Message } from "../problems/Message.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { Body } from "./Body.tsx";
import { startEffects } from "./effects.ts";
import { Offer } from "./Offer.tsx";
import { SignatureTable } from "./SignatureTable.tsx";
import { type Shown, shownIn } from "./shown.ts";

const countDefinitions: Question<number> = (workspace) => workspace.neonCount();

export function IntrinsicPane(): ReactNode {
  const store = useExplorerStore();
  useEffect(() => startEffects(store), [store]);
  const shown = useStore(shownIn(store));
  const item = useExplorer((state) => state.route.item);
  const { reply: definitionCount } = useAnswer(countDefinitions);

  if (shown?.intrinsic) {
    return <Intrinsic shown={shown} intrinsic={shown.intrinsic} isStale={shown.item !== item} />;
  }
  if (definitionCount === 0) return <Offer />;
  if (!item || shown?.item !== item) return null;
  return (
    <p className="empty">
      <Message text={`No intrinsic is named \`${item}\`.`} />
    </p>
  );
}

interface IntrinsicProps {
  shown: Shown;
  intrinsic: NeonIntrinsic;
  isStale: boolean;
}

function Intrinsic({ shown: { problem, isGone }, intrinsic, isStale }: IntrinsicProps): ReactNode {
  const { id, signature, record, place, isMacro, slots } = intrinsic;
  return (
    <>
      <div className="toolbar item-toolbar" aria-busy={isStale}>
        <h2 className="ellipsis" title={id}>
          {id}
        </h2>
        <span className="tag">{isMacro ? "macro" : "function"}</span>
        <NameLink kind="record" name={record}>
          record
        </NameLink>
        <PlaceLink place={place} text="definition" />
      </div>
      {problem && <Banner severity={problem.severity} text={problem.remark.message} />}
      {isGone && !problem && (
        <Banner severity="warning" text="It is no longer defined. This is its last state." />
      )}
      <div className="intrinsic" aria-busy={isStale}>
        <p className="intrinsic-summary">
          <code>{signature}</code>
          <span className="muted">returns {slots[0]?.words}</span>
        </p>
        <SignatureTable intrinsic={intrinsic} />
        <Body intrinsic={intrinsic} />
      </div>
    </>
  );
}

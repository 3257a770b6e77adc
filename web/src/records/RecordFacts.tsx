import type { ReactNode } from "react";
import { plural } from "../controls/format.ts";
import type { RecordDetail } from "../engine/replies.ts";
import { Fact } from "../inspector/Fact.tsx";
import { Message } from "../problems/Message.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { LinkedCode } from "./LinkedCode.tsx";

export function RecordFacts({ detail }: { detail: RecordDetail }): ReactNode {
  const { heading, expansions, typeProfile, alternatives, omittedAlternatives } = detail;
  return (
    <div className="record-facts">
      <p>
        <LinkedCode pieces={heading} />
      </p>
      {expansions.length + typeProfile.length + alternatives.length > 0 && (
        <dl>
          {expansions.length > 0 && (
            <Fact title="Made by" inline>
              {expansions.map(({ text, place }, index) => (
                <PlaceLink key={index} place={place} text={text} />
              ))}
            </Fact>
          )}
          {typeProfile.length > 0 && (
            <Fact title="Type profile" inline>
              {typeProfile.map((sentence, index) => (
                <p key={index}>
                  <Message text={sentence} />
                </p>
              ))}
            </Fact>
          )}
          {alternatives.length > 0 && (
            <Fact title="Alternatives" inline>
              <ol className="alternatives">
                {alternatives.map((pieces, index) => (
                  <li key={index}>
                    <LinkedCode pieces={pieces} />
                  </li>
                ))}
              </ol>
              {omittedAlternatives > 0 && (
                <p className="muted">and {plural(omittedAlternatives, "other")}</p>
              )}
            </Fact>
          )}
        </dl>
      )}
    </div>
  );
}

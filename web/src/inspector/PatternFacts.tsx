import type { ReactNode } from "react";
import type { PatternDetail, PatternForm } from "../engine/replies.ts";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { placeKey } from "../text/places.ts";
import { Fact } from "./Fact.tsx";

interface PatternFactsProps {
  detail: PatternDetail;
  form: PatternForm | null;
  /** How many hardware modes the target has. */
  modeCount: number;
}

export function PatternFacts({ detail, form, modeCount }: PatternFactsProps): ReactNode {
  const { row, predicates, expansions } = detail;
  return (
    <section aria-label="Pattern">
      <div className="toolbar">
        <h2>Pattern</h2>
      </div>
      <dl>
        <Fact title="Record">
          <PlaceLink place={row.place} text={row.name} />
        </Fact>
        {expansions.length > 0 && (
          <Fact title="Made by">
            {expansions.map(({ text, place }) => (
              <PlaceLink key={text + placeKey(place)} place={place} text={text} />
            ))}
          </Fact>
        )}
        <Fact title="Predicates">
          {predicates.map(({ name, condition, place }, index) => (
            <PlaceLink key={index} place={place} text={name} note={condition} />
          ))}
          {predicates.length === 0 && <span className="muted">None</span>}
        </Fact>
        {form && !row.broken && (
          <>
            <Fact title="Complexity" inline>
              <code>{form.complexity}</code>
            </Fact>
            <Fact title="Modes" inline>
              {form.modes.length === modeCount ? (
                "All"
              ) : (
                <code>{form.modes.join(", ") || "None"}</code>
              )}
            </Fact>
          </>
        )}
      </dl>
    </section>
  );
}

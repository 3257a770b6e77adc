import type { ReactNode } from "react";
import type { PatternDetail, PatternForm } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { nodesOf } from "../state/nodes.ts";
import { placeKey } from "../text/places.ts";
import { Definition, DefLinks } from "./Definition.tsx";
import { Fact } from "./Fact.tsx";

interface PatternFactsProps {
  detail: PatternDetail;
  form: PatternForm | null;
  /** How many hardware modes the target has. */
  modeCount: number;
}

export function PatternFacts({ detail, form, modeCount }: PatternFactsProps): ReactNode {
  const { row, predicates, expansions } = detail;
  const instructions = (form ? nodesOf(form) : [])
    .filter(({ node }) => node.kind === "instruction")
    .map(({ node }) => node.label);
  return (
    <section aria-label="Pattern">
      <div className="toolbar">
        <h2>Pattern</h2>
      </div>
      <dl>
        <Fact title="Record">
          <Definition place={row.place}>
            <NameLink kind="record" name={row.name} />
          </Definition>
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
            <Definition key={index} place={place} note={condition}>
              <NameLink kind="record" name={name} />
            </Definition>
          ))}
          {predicates.length === 0 && <span className="muted">None</span>}
        </Fact>
        {instructions.length > 0 && (
          <Fact title="Emits" inline>
            <DefLinks kind="instruction" names={instructions} />
          </Fact>
        )}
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

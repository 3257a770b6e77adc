import type { ReactNode } from "react";
import type { Origin, OriginRole, TreeNode } from "../engine/replies.ts";
import { Why } from "../explain/Why.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { nodeTitle } from "../state/nodes.ts";
import { placeKey } from "../text/places.ts";
import { kinds } from "../trees/kinds.ts";
import { allChips } from "../types/chips.ts";
import { type ShownModes, type TypeRow, typeRows } from "../types/type-rows.ts";
import { Chips } from "./Chips.tsx";
import { Definition, DefLink, DefLinks } from "./Definition.tsx";
import { Fact } from "./Fact.tsx";
import { Marks } from "./Marks.tsx";

const roleTitles: Record<OriginRole, string> = {
  node: "Written as",
  value: "Value from",
  cast: "Cast by",
  fragment: "Inlined from",
};

/** A value can pass through many template arguments. They read as one chain under one title. */
function runsByRole(origins: Origin[]): { role: OriginRole; origins: Origin[] }[] {
  const runs: { role: OriginRole; origins: Origin[] }[] = [];
  for (const origin of origins) {
    const run = runs.at(-1);
    if (run?.role === origin.role) run.origins.push(origin);
    else runs.push({ role: origin.role, origins: [origin] });
  }
  return runs;
}

function Types({ row: { resultIndex, modes, types } }: { row: TypeRow }): ReactNode {
  const caption = [...(resultIndex === null ? [] : [`result ${resultIndex}`]), ...modes].join(", ");
  return (
    <div className="type-row">
      <Chips chips={allChips(types)} />
      <span className="muted">{caption}</span>
    </div>
  );
}

export function NodeFacts({ node, modes }: { node: TreeNode; modes: ShownModes }): ReactNode {
  const rows = typeRows(node.results, modes).filter(({ types }) => types);
  const isUntyped = node.results.length === 0;
  return (
    <section aria-label="Node">
      <div className="toolbar">
        <h2 className="pattern-name ellipsis" title={nodeTitle(node)}>
          {nodeTitle(node)}
        </h2>
        <span className="tag">{kinds[node.kind].name}</span>
      </div>
      <dl>
        <Fact title="Types">
          {rows.map((row) => (
            <Types key={row.key} row={row} />
          ))}
          {rows.length === 0 && <span className="muted">{isUntyped ? "None" : "Not known"}</span>}
          <Marks marks={node.marks} />
        </Fact>
        {!isUntyped && <Why node={node} modes={modes} />}
        {node.predicates.length > 0 && (
          <Fact title="Only if">
            <DefLinks kind="record" names={node.predicates} />
          </Fact>
        )}
        {node.transform && (
          <Fact title="Transform">
            <DefLinks kind="record" names={[node.transform]} />
          </Fact>
        )}
        {runsByRole(node.origins).map(({ role, origins }, index) => (
          <Fact key={index} title={roleTitles[role]}>
            {origins.map(({ place, text }) => (
              <PlaceLink key={placeKey(place)} place={place} text={text} />
            ))}
          </Fact>
        ))}
        {node.definition && (
          <Fact title="Definition">
            <Definition place={node.definition}>
              <DefLink name={node.label} />
            </Definition>
          </Fact>
        )}
      </dl>
    </section>
  );
}

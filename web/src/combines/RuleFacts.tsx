import type { ReactNode } from "react";
import type { CombineRule } from "../engine/replies.ts";
import { Fact } from "../inspector/Fact.tsx";
import { NameLink } from "../names/NameLink.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { showPane } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { formatRoute } from "../state/route.ts";
import { classColour, classLetter } from "./classes.ts";
import { withGroup } from "./groups.ts";

/** Narrows the list to a combiner or a group. */
function GroupLink({ name }: { name: string }): ReactNode {
  const store = useExplorerStore();
  const href = useExplorer(({ route }) => formatRoute({ ...route, filter: withGroup("", name) }));
  return (
    <a className="name-link" href={href} onClick={() => showPane(store, "sidebar")}>
      {name}
    </a>
  );
}

function ListFact({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <Fact title={title}>
        <ul className="rule-list">
          {children.map((child, index) => (
            <li key={index}>{child}</li>
          ))}
        </ul>
      </Fact>
    )
  );
}

export function RuleFacts({ rule }: { rule: CombineRule }): ReactNode {
  return (
    <section aria-label="Rule">
      <dl>
        <Fact title="Rule">
          <PlaceLink place={rule.place} text={rule.name} />
        </Fact>
        <ListFact title="Operands with one type">
          {rule.classes.map((names, index) => (
            <code key={index}>
              <b className="class-letter" data-class={classColour(index)}>
                {classLetter(index)}
              </b>{" "}
              {names.map((name) => `$${name}`).join(" ")}
            </code>
          ))}
        </ListFact>
        <ListFact title="Needs">
          {rule.predicates.map(({ kind, name }) => (
            <NameLink key={name} kind={kind} name={name} />
          ))}
        </ListFact>
        <ListFact title="Match data">
          {rule.matchData.map((text) => (
            <code key={text}>{text}</code>
          ))}
        </ListFact>
        <ListFact title="Combiners">
          {rule.uses.length === 0
            ? ["None has this rule, so it never runs."]
            : rule.uses.map(({ combiner, id }) => (
                <span key={combiner}>
                  <GroupLink name={combiner} /> <span className="muted">#{id}</span>
                </span>
              ))}
        </ListFact>
        <ListFact title="Groups">
          {rule.groups.map((name) => (
            <GroupLink key={name} name={name} />
          ))}
        </ListFact>
      </dl>
    </section>
  );
}

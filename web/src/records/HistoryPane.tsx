import "./records.css";
import { type ReactNode, useCallback } from "react";
import { plural } from "../controls/format.ts";
import type { FieldChange, FieldHistory, SetterKind } from "../engine/replies.ts";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { useExplorer } from "../state/context.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { LinkedCode } from "./LinkedCode.tsx";

const setterWords: Record<SetterKind, string> = {
  declaration: "Declared in",
  let: "Set in",
  outerLet: "Set around",
};

/** How the picked field came by its value, the last word first. */
export function HistoryPane(): ReactNode {
  const item = useExplorer((state) => state.route.item);
  const field = useExplorer((state) => state.route.part);
  const { reply: history, isStale } = useAnswer(
    useCallback<Question<FieldHistory | null>>(
      async (workspace) => (field ? workspace.fieldHistory(item, field) : null),
      [item, field],
    ),
  );
  if (!history) return <p className="empty">Pick a field to see where it got its value.</p>;
  const { name, type, value, changes, omitted } = history;
  return (
    <div className="pane" aria-busy={isStale}>
      <div className="toolbar item-toolbar">
        <h2 className="ellipsis" title={name}>
          {name}
        </h2>
        <span className="muted ellipsis">
          <LinkedCode pieces={type} />
        </span>
      </div>
      <div key={`${item} ${name}`} className="field-history">
        <p className="field-value">
          <LinkedCode pieces={value} />
        </p>
        <ol aria-label="Changes, the latest first">
          {changes.toReversed().map((change, index) => (
            <Change key={index} change={change} />
          ))}
        </ol>
        {omitted > 0 && <p className="empty">and {plural(omitted, "earlier change")}</p>}
      </div>
    </div>
  );
}

function Change({ change }: { change: FieldChange }): ReactNode {
  const { setter, value, isOverridden, trail, ingredients } = change;
  return (
    <li className="change" data-overridden={isOverridden || undefined}>
      <p className="change-title">
        {setterWords[setter.kind]} <LinkedCode pieces={setter.owner} />{" "}
        {isOverridden && <span className="tag">overridden</span>}
      </p>
      <PlaceLink place={setter.place} text={setter.text} />
      <dl>
        <dt>gives</dt>
        <dd>
          {value.length > 0 ? <LinkedCode pieces={value} /> : "nothing that can be evaluated"}
        </dd>
        {trail.length > 0 && <dt>from</dt>}
        {trail.map(({ place, text }, index) => (
          <dd key={index}>
            <PlaceLink place={place} text={text} />
          </dd>
        ))}
        {ingredients.length > 0 && <dt>with</dt>}
        {ingredients.map(({ name, value, place }, index) => (
          <dd key={index} className="ingredient">
            <LinkedCode pieces={[{ text: `${name} = `, link: null }, ...value]} />
            <PlaceLink place={place} text="from" />
          </dd>
        ))}
      </dl>
    </li>
  );
}

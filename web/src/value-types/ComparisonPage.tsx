import type { ReactNode } from "react";
import { formatCount } from "../controls/format.ts";
import { Select } from "../controls/Select.tsx";
import type { LegalType, TargetTypes } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { TypeLink } from "../names/TypeLinks.tsx";
import { navigate } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { entryFor, onlyIn, typesOfAny } from "./legal-types.ts";

/** In the route's `part`, the two targets' names follow it. */
export const comparisonPart = "compare";

export function ComparisonPage({ targets }: { targets: TargetTypes[] }): ReactNode {
  const store = useExplorerStore();
  const open = useExplorer((state) => state.route.target);
  const [, leftName, rightName] = useExplorer((state) => state.route.part).split(" ");
  const named = (name?: string): TargetTypes | undefined =>
    targets.find(({ target }) => target === name);
  const left = named(leftName) ?? named(open) ?? targets[0];
  const right = named(rightName) ?? targets.find((target) => target !== left);
  if (!left || !right) return <p className="empty">There are not two targets to compare.</p>;

  const options = targets.map(({ target }) => ({ value: target, text: target }));
  const compare = (...names: string[]): void =>
    navigate(store, { part: [comparisonPart, ...names].join(" ") });
  const lacks = (target: TargetTypes, { type }: LegalType): boolean => !entryFor(target, type.name);
  const types = typesOfAny([left, right]);
  const groups = {
    "In both": types.filter((type) => !lacks(left, type) && !lacks(right, type)),
    [`Only in ${left.target}`]: types.filter((type) => lacks(right, type)),
    [`Only in ${right.target}`]: types.filter((type) => lacks(left, type)),
  };
  return (
    <>
      <div className="page-tools">
        <Select
          label="Compare"
          value={left.target}
          options={options}
          onChange={(name) => compare(name, right.target)}
        />
        <Select
          label="with"
          value={right.target}
          options={options}
          onChange={(name) => compare(left.target, name)}
        />
        <span className="muted">
          {Object.entries(groups)
            .map(([title, { length }]) => `${title}: ${length}`)
            .join(" · ")}
        </span>
      </div>
      <div key={`${left.target} ${right.target}`} className="sheet">
        {Object.entries(groups).map(
          ([title, types]) =>
            types.length > 0 && (
              <Group key={title} title={title} types={types} left={left} right={right} />
            ),
        )}
      </div>
    </>
  );
}

interface GroupProps {
  title: string;
  types: LegalType[];
  left: TargetTypes;
  right: TargetTypes;
}

function Group({ title, types, left, right }: GroupProps): ReactNode {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <table className="data-table comparison">
        <thead>
          <tr>
            <th scope="col">Type</th>
            <th scope="col">{left.target} holds it in</th>
            <th scope="col">{right.target} holds it in</th>
          </tr>
        </thead>
        <tbody>
          {types.map(({ type }) => (
            <tr key={type.name}>
              <th scope="row">
                <TypeLink type={type} />
              </th>
              <Holders target={left} type={type.name} />
              <Holders target={right} type={type.name} />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Holders({ target, type }: { target: TargetTypes; type: string }): ReactNode {
  const entry = entryFor(target, type);
  if (!entry) return <td className="muted">–</td>;
  const unnamed = entry.classCount - entry.classes.length;
  return (
    <td>
      <div className="type-row">
        {entry.classes.map((name) => (
          <NameLink key={name} kind="record" name={name} target={target.target} />
        ))}
        {unnamed > 0 && (
          <NameLink kind="valueType" name={type} target={target.target}>
            +{formatCount(unnamed)} more
          </NameLink>
        )}
        <span className="muted">{onlyIn(target, entry.modes)}</span>
      </div>
    </td>
  );
}

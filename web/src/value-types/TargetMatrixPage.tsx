import { type ReactNode, useMemo, useState } from "react";
import { formatCount } from "../controls/format.ts";
import type { LegalType, TargetTypes } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { formatRoute, routeTo } from "../state/route.ts";
import { FamilySelect, isInFamily } from "./FamilySelect.tsx";
import { cellOf, entryFor, onlyIn, typesOfAny } from "./legal-types.ts";
import { type Heading, Matrix, MatrixKey, type Row } from "./Matrix.tsx";

function columnOf({ target }: TargetTypes): Heading {
  const href = formatRoute(routeTo(target, { view: "types", part: "classes" }));
  return {
    name: target,
    link: (
      <a className="name-link" href={href}>
        {target}
      </a>
    ),
  };
}

function rowOf({ type: { name } }: LegalType, targets: TargetTypes[]): Row {
  const cells = targets.flatMap((target, column) => {
    const entry = entryFor(target, name);
    if (!entry) return [];
    const claim = `${name} is in ${formatCount(entry.classCount)} of the classes of ${target.target}`;
    return {
      ...cellOf(column, entry, claim, onlyIn(target, entry.modes)),
      count: entry.classCount,
    };
  });
  return { name, link: <NameLink kind="valueType" name={name} />, cells };
}

export function TargetMatrixPage({ targets }: { targets: TargetTypes[] }): ReactNode {
  const [family, setFamily] = useState("");
  const types = useMemo(() => typesOfAny(targets), [targets]);
  const rows = useMemo(
    () => types.filter((type) => isInFamily(type, family)).map((type) => rowOf(type, targets)),
    [types, family, targets],
  );
  return (
    <>
      <div className="page-tools">
        <FamilySelect types={types} family={family} onChange={setFamily} />
        <MatrixKey whole="classes that hold it" />
      </div>
      <Matrix
        label="Value types against targets"
        corner="Value type"
        columns={targets.map(columnOf)}
        rows={rows}
      />
    </>
  );
}

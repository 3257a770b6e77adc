import { type ReactNode, useMemo, useState } from "react";
import type { ClassMatrix } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { useExplorer } from "../state/context.ts";
import { type Question, useAnswer } from "../state/use-answer.ts";
import { FamilySelect, isInFamily } from "./FamilySelect.tsx";
import { cellOf, onlyIn } from "./legal-types.ts";
import { type Cell, type Heading, Matrix, MatrixKey, type Row } from "./Matrix.tsx";

const askMatrix: Question<ClassMatrix> = (workspace) => workspace.classMatrix();

/** The types of one family, and the classes that hold any of them in the mode. */
function layOut(
  { legal, modeSets, rows }: ClassMatrix,
  mode: string,
  family: string,
): { columns: Heading[]; pinned: Row; rows: Row[] } {
  const shown = legal.types.filter((type) => isInFamily(type, family));
  const columnOf = legal.types.map((type) => shown.indexOf(type));
  function cellsFor(position: number, modes: string[], claim: string): Cell[] {
    const [entry, column = -1] = [legal.types[position], columnOf[position]];
    if (!entry || column < 0 || (mode && !modes.includes(mode))) return [];
    return [cellOf(column, entry, `${entry.type.name} ${claim}`, mode ? "" : onlyIn(legal, modes))];
  }
  return {
    columns: shown.map(({ type: { name } }) => ({
      name,
      link: <NameLink kind="valueType" name={name} />,
    })),
    pinned: {
      name: "Legal",
      link: "Legal",
      cells: legal.types.flatMap(({ modes }, position) => cellsFor(position, modes, "is legal")),
    },
    rows: rows
      .map(({ name, cells }) => ({
        name,
        link: <NameLink kind="record" name={name} />,
        cells: cells.flatMap(({ type, modeSet }) =>
          cellsFor(type, modeSets[modeSet] ?? [], `is in ${name}`),
        ),
      }))
      .filter(({ cells }) => !family || cells.length > 0),
  };
}

export function ClassMatrixPage(): ReactNode {
  const mode = useExplorer((state) => state.route.mode);
  const [family, setFamily] = useState("");
  const [filter, setFilter] = useState("");
  const { reply } = useAnswer(askMatrix);
  const layout = useMemo(() => reply && layOut(reply, mode, family), [reply, mode, family]);
  if (!reply || !layout) return null;
  if (reply.rows.length === 0) {
    return <p className="empty">This description has no register classes.</p>;
  }
  const wanted = filter.trim().toLowerCase();
  return (
    <>
      <div className="page-tools">
        <input
          type="search"
          className="search"
          aria-label="Filter classes"
          placeholder="Filter classes"
          spellCheck={false}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        <FamilySelect types={reply.legal.types} family={family} onChange={setFamily} />
        <MatrixKey whole="holds the type" />
      </div>
      <Matrix
        {...layout}
        label="Register classes against value types"
        corner="Register class"
        rows={layout.rows.filter(({ name }) => name.toLowerCase().includes(wanted))}
      />
    </>
  );
}

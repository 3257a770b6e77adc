import type { ReactNode } from "react";
import type { ModeTypes, OperandRole, OperandRow } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { TypeLinks } from "../names/TypeLinks.tsx";
import { useExplorer } from "../state/context.ts";
import { typeRows } from "../types/type-rows.ts";

const roleNames: Record<OperandRole, string> = {
  output: "out",
  input: "in",
  part: "part",
  implicitDef: "defines",
  implicitUse: "uses",
};

interface OperandsProps {
  operands: OperandRow[];
  isVariadic: boolean;
}

export function Operands({ operands, isVariadic }: OperandsProps): ReactNode {
  return (
    <section aria-label="Operands">
      <h3>Operands</h3>
      {operands.length > 0 && (
        <table className="data-table operands">
          <thead>
            <tr>
              <th>Role</th>
              <th>Operand</th>
              <th>Types</th>
            </tr>
          </thead>
          <tbody>
            {operands.map(({ role, name, record, label, types, note }, index) => (
              <tr key={index} data-role={role}>
                <td className="muted">{roleNames[role]}</td>
                <td>
                  <NameLink kind="record" name={record}>
                    {label}
                  </NameLink>
                  {name && <code>:${name}</code>}
                  {note && <span className="tag operand-note">{note}</span>}
                </td>
                <td>
                  <OperandTypes groups={types} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {isVariadic && <p className="muted">Any number of further operands may follow.</p>}
      {!isVariadic && operands.length === 0 && <p className="muted">None</p>}
    </section>
  );
}

function OperandTypes({ groups }: { groups: ModeTypes[] }): ReactNode {
  const mode = useExplorer((state) => state.route.mode);
  return typeRows([groups], mode ? [mode] : null).map(({ key, types, modes }) => (
    <div key={key} className="type-row">
      {modes.length > 0 && <span className="muted">{modes.join(", ")}:</span>}
      {types ? <TypeLinks types={types} /> : <span className="muted">none of its own</span>}
    </div>
  ));
}

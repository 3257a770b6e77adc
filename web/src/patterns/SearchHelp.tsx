import type { ReactNode } from "react";
import { Popover } from "../controls/Popover.tsx";

const terms = {
  "shl add": "Words in the name or the dags",
  "(add (shl ? ?) ?)": "A shape, at any depth; ? is anything",
  "^(load ?)": "A shape that is the whole source",
  "(v4f32 (fadd ? ?))": "A shape of one type",
  "type:v4f32": "Some node has the type",
  "inst:ADDI": "Emits the instruction",
  "pred:HasStdExtZbb": "Has the predicate",
  "mode:RV64": "Exists in the hardware mode",
  "file:InstrInfoZb": "Made in a file with that in its path",
};

export function SearchHelp(): ReactNode {
  return (
    <Popover label="Search syntax" icon="note" className="search-help-button">
      {() => (
        <div className="search-help">
          <p>A pattern must match every term.</p>
          <dl>
            {Object.entries(terms).map(([term, meaning]) => (
              <div key={term}>
                <dt>
                  <code>{term}</code>
                </dt>
                <dd className="muted">{meaning}</dd>
              </div>
            ))}
          </dl>
          <p>
            Or paste a pattern from a <code>.td</code> file, or a message of{" "}
            <code>llvm-tblgen</code>.
          </p>
        </div>
      )}
    </Popover>
  );
}

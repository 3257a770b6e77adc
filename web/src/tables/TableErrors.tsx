import type { ReactNode } from "react";
import type { Diagnostic } from "../engine/replies.ts";
import { Message } from "../problems/Message.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";

const mostShown = 3;

/** Says why a table cannot be generated. */
export function TableErrors({ errors }: { errors: Diagnostic[] }): ReactNode {
  return (
    <div className="table-errors" role="alert">
      {errors.length === 0 && (
        <p>RegClassInfos needs a target whose registers have no errors. See Problems.</p>
      )}
      {errors.slice(0, mostShown).map(({ code, remark }, index) => (
        <div key={index}>
          <Message text={`${remark.message} [${code}]`} />
          {remark.place && <PlaceLink place={remark.place} text={remark.sourceLine.trim()} />}
        </div>
      ))}
      {errors.length > mostShown && <p>And {errors.length - mostShown} more.</p>}
    </div>
  );
}

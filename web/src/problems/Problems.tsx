import "./problems.css";
import type { ReactNode } from "react";
import { formatCount } from "../controls/format.ts";
import { Icon } from "../controls/Icon.tsx";
import type { Diagnostic, Remark, Severity } from "../engine/replies.ts";
import { followLink } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { baseName } from "../state/places.ts";
import { currentDiagnostics } from "../state/selectors.ts";
import { Message } from "./Message.tsx";
import { ProblemCount } from "./ProblemCount.tsx";

/** One mistake in a multiclass can be reported thousands of times. */
const mostShown = 200;

export function Problems(): ReactNode {
  const diagnostics = useExplorer(currentDiagnostics);
  const isLoaded = useExplorer((state) => state.snapshot !== null);
  return (
    <>
      <div className="toolbar">
        <h2 aria-live="polite">Problems {isLoaded && <ProblemCount />}</h2>
      </div>
      {isLoaded && diagnostics.length === 0 && <p className="empty">No problems.</p>}
      <ul className="problems">
        {diagnostics.slice(0, mostShown).map((diagnostic, index) => (
          <Problem key={index} diagnostic={diagnostic} />
        ))}
        {diagnostics.length > mostShown && (
          <li className="empty">And {formatCount(diagnostics.length - mostShown)} more.</li>
        )}
      </ul>
    </>
  );
}

function Problem({
  diagnostic: { severity, code, remark, notes },
}: {
  diagnostic: Diagnostic;
}): ReactNode {
  return (
    <li>
      <RemarkLine severity={severity} remark={remark} code={code} />
      {notes.map((note, index) => (
        <RemarkLine key={index} severity="note" remark={note} />
      ))}
    </li>
  );
}

interface RemarkLineProps {
  severity: Severity;
  remark: Remark;
  code?: string;
}

function RemarkLine({ severity, remark: { message, place }, code }: RemarkLineProps): ReactNode {
  const store = useExplorerStore();
  const where = place && `${baseName(place.file)}:${place.line}:${place.column}`;
  const content = (
    <>
      <Icon name={severity} />
      <span>
        <span className="visually-hidden">{severity}: </span>
        <Message text={message} />
        <span className="remark-place">{[where, code].filter(Boolean).join(" · ")}</span>
      </span>
    </>
  );
  if (!place) return <div className="remark">{content}</div>;
  return (
    <button type="button" className="remark" onClick={() => followLink(store, place)}>
      {content}
    </button>
  );
}

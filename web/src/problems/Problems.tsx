import "./problems.css";
import { type ReactNode, useMemo } from "react";
import { diagnosticAddress } from "../app/site.ts";
import { formatCount } from "../controls/format.ts";
import { HelpLink } from "../controls/HelpLink.tsx";
import { Icon } from "../controls/Icon.tsx";
import type { Diagnostic, Place, Remark } from "../engine/replies.ts";
import { useLine } from "../source/use-line.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { mostProblemsShown } from "../state/diagnostics.ts";
import { openProblem } from "../state/effects/open-problem.ts";
import { currentDiagnostics } from "../state/selectors.ts";
import { baseName } from "../text/places.ts";
import { Fixes } from "./Fixes.tsx";
import { Message } from "./Message.tsx";
import { ProblemCount } from "./ProblemCount.tsx";

function errorsFirst(diagnostics: Diagnostic[]): Diagnostic[] {
  const rank = ({ severity }: Diagnostic): number => (severity === "error" ? 0 : 1);
  return diagnostics.toSorted((a, b) => rank(a) - rank(b));
}

export function Problems(): ReactNode {
  const all = useExplorer(currentDiagnostics);
  const diagnostics = useMemo(() => errorsFirst(all), [all]);
  const isLoaded = useExplorer((state) => state.snapshot !== null);
  return (
    <>
      <div className="toolbar">
        <h2 aria-live="polite">Problems {isLoaded && <ProblemCount />}</h2>
      </div>
      {isLoaded && diagnostics.length === 0 && <p className="empty">No problems.</p>}
      <ul className="problems">
        {diagnostics.slice(0, mostProblemsShown).map((diagnostic, index) => (
          <Problem key={index} diagnostic={diagnostic} />
        ))}
        {diagnostics.length > mostProblemsShown && (
          <li className="empty">And {formatCount(diagnostics.length - mostProblemsShown)} more.</li>
        )}
      </ul>
    </>
  );
}

function Problem({ diagnostic }: { diagnostic: Diagnostic }): ReactNode {
  return (
    <li>
      <RemarkLine diagnostic={diagnostic} remark={diagnostic.remark} />
      <HelpLink href={diagnosticAddress(diagnostic.code)} label={`About ${diagnostic.code}`} />
      <Fixes fixes={diagnostic.fixes} />
      {diagnostic.notes.map((note, index) => (
        <RemarkLine key={index} diagnostic={diagnostic} remark={note} />
      ))}
    </li>
  );
}

function Where({ place }: { place: Place }): ReactNode {
  return `${baseName(place.file)}:${useLine(place)}`;
}

function RemarkLine({ diagnostic, remark }: { diagnostic: Diagnostic; remark: Remark }): ReactNode {
  const store = useExplorerStore();
  const { message, place } = remark;
  const isNote = remark !== diagnostic.remark;
  const severity = isNote ? "note" : diagnostic.severity;
  const content = (
    <>
      <Icon name={severity} />
      <span>
        <span className="visually-hidden">{severity}: </span>
        <Message text={message} />{" "}
        <span className="remark-place">
          {place && <Where place={place} />}
          {!isNote && ` [${diagnostic.code}]`}
        </span>
      </span>
    </>
  );
  if (!place) return <div className="remark">{content}</div>;
  return (
    <button type="button" className="remark" onClick={() => openProblem(store, diagnostic, place)}>
      {content}
    </button>
  );
}

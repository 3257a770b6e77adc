import type { ReactNode } from "react";
import { formatCount } from "../controls/format.ts";
import { useExplorer } from "../state/context.ts";
import { currentDiagnostics } from "../state/selectors.ts";

export function ProblemCount(): ReactNode {
  const diagnostics = useExplorer(currentDiagnostics);
  const hasError = diagnostics.some(({ severity }) => severity === "error");
  return (
    <span className={hasError ? "tag tag-error" : "tag"}>{formatCount(diagnostics.length)}</span>
  );
}

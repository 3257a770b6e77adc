import "./loading.css";
import type { ReactNode } from "react";
import { formatCount } from "../controls/format.ts";
import { Icon } from "../controls/Icon.tsx";
import type { LoadProgress } from "../engine/engine.ts";
import { useExplorer } from "../state/context.ts";

export const phaseTitles: Record<LoadProgress["phase"], string> = {
  download: "Fetching the sources",
  records: "Building records",
  target: "Reading registers and instructions",
  patterns: "Typing patterns",
};
const phases = Object.entries(phaseTitles);

function amount({ done, total }: LoadProgress): string {
  if (total > 0) return `${formatCount(done)} of ${formatCount(total)}`;
  return done > 0 ? formatCount(done) : "";
}

export function LoadingSteps(): ReactNode {
  const target = useExplorer((state) => state.route.target);
  const progress = useExplorer((state) => state.progress);
  if (!progress) return null;
  const current = phases.findIndex(([phase]) => phase === progress.phase);
  return (
    <div className="centred">
      <div className="load-card">
        <h2>Loading {target}</h2>
        <ol className="load-steps">
          {phases.map(([phase, title], index) => (
            <li key={phase} aria-current={index === current ? "step" : undefined}>
              <Icon name={index < current ? "check" : index === current ? "next" : "dot"} />
              {title}
              {index === current && <span className="load-amount">{amount(progress)}</span>}
            </li>
          ))}
        </ol>
        <progress
          aria-label={phaseTitles[progress.phase]}
          max={progress.total || undefined}
          value={progress.total ? progress.done : undefined}
        />
      </div>
    </div>
  );
}

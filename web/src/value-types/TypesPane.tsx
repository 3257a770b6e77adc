import "./value-types.css";
import type { ReactNode } from "react";
import { whenLoaded } from "../app/when-loaded.tsx";
import { useExplorer } from "../state/context.ts";
import { formatRoute } from "../state/route.ts";
import { whenSummarised } from "./all-targets.tsx";
import { ClassMatrixPage } from "./ClassMatrixPage.tsx";
import { ComparisonPage, comparisonPart } from "./ComparisonPage.tsx";
import { TargetMatrixPage } from "./TargetMatrixPage.tsx";
import { UsesPage } from "./UsesPage.tsx";

const usesPage = { part: "", title: "Uses", Content: whenLoaded(UsesPage) };

/** The first word of the route's `part` picks one. */
const pages = [
  usesPage,
  { part: "classes", title: "By class", Content: whenLoaded(ClassMatrixPage) },
  { part: "targets", title: "By target", Content: whenSummarised(TargetMatrixPage) },
  { part: comparisonPart, title: "Two targets", Content: whenSummarised(ComparisonPage) },
];

export function TypesPane(): ReactNode {
  const route = useExplorer((state) => state.route);
  const open = pages.find(({ part }) => part === route.part.split(" ")[0]) ?? usesPage;
  return (
    <>
      <nav className="toolbar tab-bar" aria-label="Pages about types">
        <div className="tab-list">
          {pages.map(({ part, title }) => (
            <a
              key={part}
              className="tab"
              href={formatRoute(part === open.part ? route : { ...route, part })}
              aria-current={part === open.part ? "page" : undefined}
            >
              {title}
            </a>
          ))}
        </div>
      </nav>
      <open.Content />
    </>
  );
}

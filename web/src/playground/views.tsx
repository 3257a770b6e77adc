// The explorer's views without their lists. All but the patterns are fetched on demand.
import "../inspector/inspector.css";
import type { ComponentType, ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import type { View } from "../app/view.ts";
import { whenLoaded } from "../app/when-loaded.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import { Why } from "../explain/Why.tsx";
import { PatternPane } from "../patterns/PatternPane.tsx";
import { useExplorer } from "../state/context.ts";
import type { ViewId } from "../state/route.ts";
import { currentForm, currentModes, currentNode } from "../state/selectors.ts";

function NodeReason(): ReactNode {
  const node = useExplorer(currentNode);
  const hasForm = useExplorer((state) => currentForm(state) !== null);
  const modes = useExplorer(useShallow(currentModes));
  if (!node?.results.length) {
    const hint = node ? "This node has no type." : "Select a node to see why it has its type.";
    return hasForm && <p className="playground-hint muted">{hint}</p>;
  }
  return (
    <div className="inspector">
      <dl>
        <Why node={node} modes={modes} />
      </dl>
    </div>
  );
}

function stacked(Main: ComponentType, Details: ComponentType | undefined): ComponentType {
  return function Stacked(): ReactNode {
    const view = useExplorer((state) => state.route.view);
    return (
      <>
        <div className="pane playground-main" data-view={view}>
          <Main />
        </div>
        <div className="pane playground-details">{Details && <Details />}</div>
      </>
    );
  };
}

function fetched<Key extends string>(
  key: Key,
  load: () => Promise<Record<NoInfer<Key>, View>>,
): ComponentType {
  return onDemand(async () => {
    const { main, details } = (await load())[key];
    return stacked(main.Content, details?.Content);
  });
}

export const playgroundViews: Record<ViewId, ComponentType> = {
  patterns: stacked(whenLoaded(PatternPane), NodeReason),
  types: fetched("typesView", () => import("../value-types/view.ts")),
  tables: fetched("tablesView", () => import("../tables/view.ts")),
  instructions: fetched("instructionsView", () => import("../instructions/view.ts")),
  records: fetched("recordsView", () => import("../records/view.ts")),
  combines: fetched("combinesView", () => import("../combines/view.ts")),
  neon: fetched("neonView", () => import("../neon/view.ts")),
};

import type { ComponentType, ReactNode } from "react";
import { useExplorer } from "../state/context.ts";
import type { Snapshot } from "../state/store.ts";
import { FailureNotice } from "./FailureNotice.tsx";
import { LoadingSteps } from "./LoadingSteps.tsx";

/** Shows the load's progress, or its failure, in place of a pane that needs the target. */
export function whenLoaded(Content: ComponentType<{ snapshot: Snapshot }>): ComponentType {
  return function WhenLoaded(): ReactNode {
    const snapshot = useExplorer((state) => state.snapshot);
    const failure = useExplorer((state) => state.failure);
    if (failure) return <FailureNotice failure={failure} />;
    return snapshot ? <Content snapshot={snapshot} /> : <LoadingSteps />;
  };
}

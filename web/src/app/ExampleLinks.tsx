import type { ReactNode } from "react";
import { showPane } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { formatRoute } from "../state/route.ts";
import { examples } from "./examples.ts";

export function ExampleLinks(): ReactNode {
  const store = useExplorerStore();
  return (
    <nav className="examples" aria-label="Examples">
      <span className="muted">Try</span>
      {examples.map(({ title, description, route }) => (
        <a
          key={title}
          href={formatRoute(route)}
          title={description}
          onClick={({ currentTarget }) => {
            showPane(store, "main");
            // Keys that no control takes go to the stepper.
            if (route.step !== null) currentTarget.blur();
          }}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}

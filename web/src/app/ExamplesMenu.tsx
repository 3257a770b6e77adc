import type { ReactNode } from "react";
import { Popover } from "../controls/Popover.tsx";
import { showPane } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { formatRoute } from "../state/route.ts";
import { examples } from "./examples.ts";

export function ExamplesMenu(): ReactNode {
  const store = useExplorerStore();
  return (
    <Popover label="Examples" className="examples-button">
      {(close) =>
        examples.map(({ title, description, route }) => (
          <a
            key={title}
            className="menu-item"
            href={formatRoute(route)}
            onClick={() => {
              close();
              showPane(store, "main");
              // Keys that no control takes go to the stepper.
              const focused = document.activeElement;
              if (route.step !== null && focused instanceof HTMLElement) focused.blur();
            }}
          >
            {title} <small>{description}</small>
          </a>
        ))
      }
    </Popover>
  );
}

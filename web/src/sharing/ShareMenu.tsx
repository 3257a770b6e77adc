import type { ReactNode } from "react";
import { onDemand } from "../controls/on-demand.tsx";
import { Popover } from "../controls/Popover.tsx";

const SharePanel = onDemand(async () => (await import("./SharePanel.tsx")).SharePanel);

export function ShareMenu(): ReactNode {
  return (
    <Popover label="Share" icon="share">
      {() => <SharePanel />}
    </Popover>
  );
}

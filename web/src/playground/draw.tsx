import { StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { SharesGestures } from "../canvas/use-pan-zoom.ts";
import { ExplorerContext } from "../state/context.ts";
import type { ExplorerStore } from "../state/store.ts";
import type { Example } from "./example.ts";
import { followLinks } from "./follow-links.ts";
import { labelLandmarksIn, reportHeightOf } from "./host.ts";
import { Playground } from "./Playground.tsx";

export function draw(example: Example, store: ExplorerStore): void {
  const root = document.getElementById("root");
  if (!root) throw new Error("the page has no #root element");
  followLinks(store, example);
  labelLandmarksIn(root);
  flushSync(() =>
    createRoot(root).render(
      <StrictMode>
        <ExplorerContext value={store}>
          <SharesGestures value={true}>
            <Playground example={example} />
          </SharesGestures>
        </ExplorerContext>
      </StrictMode>,
    ),
  );
  // The editor is made by an effect, which a synchronous render has run by now.
  reportHeightOf(root);
}

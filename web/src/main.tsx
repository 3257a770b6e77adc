import "./styles/tokens.css";
import "./styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App.tsx";
import { supplyExampleText } from "./app/examples.ts";
import { keepScratchSaved, savedScratch } from "./app/saved-scratch.ts";
import { routeInAddress, syncAddress } from "./app/sync-address.ts";
import { Downloads } from "./engine/downloads.ts";
import { ExplorerContext } from "./state/context.ts";
import { startExplorer } from "./state/start.ts";
import { createExplorerStore } from "./state/store.ts";

const store = createExplorerStore(routeInAddress(), savedScratch());
syncAddress(store);
keepScratchSaved(store);
supplyExampleText(store);
startExplorer(store, new Downloads(new URL("packs/", document.baseURI)));

const root = document.getElementById("root");
if (!root) throw new Error("the page has no #root element");
createRoot(root).render(
  <StrictMode>
    <ExplorerContext value={store}>
      <App />
    </ExplorerContext>
  </StrictMode>,
);

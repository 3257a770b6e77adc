import "./styles/tokens.css";
import "./styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App.tsx";
import { supplyExampleText } from "./app/examples.ts";
import { keepTextsSaved, savedTexts } from "./app/saved-texts.ts";
import { routeInAddress, syncAddress } from "./app/sync-address.ts";
import { Downloads } from "./engine/downloads.ts";
import { ExplorerContext } from "./state/context.ts";
import { startExplorer } from "./state/start.ts";
import { createExplorerStore } from "./state/store.ts";

const store = createExplorerStore(routeInAddress(), savedTexts());
syncAddress(store);
startExplorer(store, new Downloads(new URL("packs/", document.baseURI)));
// After the core's effects, so that an edit is stored while the worker is busy with it.
keepTextsSaved(store);
supplyExampleText(store);

const root = document.getElementById("root");
if (!root) throw new Error("the page has no #root element");
createRoot(root).render(
  <StrictMode>
    <ExplorerContext value={store}>
      <App />
    </ExplorerContext>
  </StrictMode>,
);

import "./styles/tokens.css";
import "./styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Page } from "./app/Page.tsx";
import { packsUrl } from "./app/site.ts";
import { workOffline } from "./app/work-offline.ts";
import { Downloads } from "./engine/downloads.ts";
import { attachDesk } from "./workspaces/attach-desk.ts";
import { Desk } from "./workspaces/desk.ts";

const desk = new Desk(new Downloads(packsUrl));
attachDesk(desk);
// A served folder is of no use without its server.
if (!desk.servedId) window.addEventListener("load", workOffline);

const root = document.getElementById("root");
if (!root) throw new Error("the page has no #root element");
createRoot(root).render(
  <StrictMode>
    <Page desk={desk} />
  </StrictMode>,
);

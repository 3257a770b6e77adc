import "./styles/tokens.css";
import "./styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Page } from "./app/Page.tsx";
import { Downloads } from "./engine/downloads.ts";
import { attachDesk } from "./workspaces/attach-desk.ts";
import { Desk } from "./workspaces/desk.ts";

const desk = new Desk(new Downloads(new URL("packs/", document.baseURI)));
attachDesk(desk);

const root = document.getElementById("root");
if (!root) throw new Error("the page has no #root element");
createRoot(root).render(
  <StrictMode>
    <Page desk={desk} />
  </StrictMode>,
);

import "./app.css";
import type { ReactNode } from "react";
import { useMediaQuery } from "../controls/use-media-query.ts";
import { DropZone } from "../own/DropZone.tsx";
import { SetupDialog } from "../own/SetupDialog.tsx";
import { AfterTrees } from "../state/AfterTrees.tsx";
import { useExplorer } from "../state/context.ts";
import { Header } from "./Header.tsx";
import { Notices } from "./Notices.tsx";
import { SplitLayout } from "./SplitLayout.tsx";
import { StatusBar } from "./StatusBar.tsx";
import { TabbedLayout } from "./TabbedLayout.tsx";
import { views } from "./views.ts";

export function App(): ReactNode {
  const view = views[useExplorer((state) => state.route.view)];
  const isNarrow = useMediaQuery("(max-width: 860px)");
  return (
    <div className="app">
      <AfterTrees>
        <div>
          <Header />
          <Notices />
        </div>
      </AfterTrees>
      <main>{isNarrow ? <TabbedLayout view={view} /> : <SplitLayout view={view} />}</main>
      <AfterTrees>
        <StatusBar />
      </AfterTrees>
      <DropZone />
      <SetupDialog />
    </div>
  );
}

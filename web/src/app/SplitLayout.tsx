import type { ReactNode } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { AfterTrees } from "../state/AfterTrees.tsx";
import type { Pane, View } from "./view.ts";
import { editorsPane, problemsPane } from "./views.ts";

/** Every pane at once, in three resizable columns. */
export function SplitLayout({ view }: { view: View }): ReactNode {
  return (
    <Group>
      {view.sidebar && (
        <>
          <Panel id="left" defaultSize="21%" minSize={180}>
            <Region pane={view.sidebar} />
          </Panel>
          <Separator className="separator" aria-label="Resize the left column" />
        </>
      )}
      <Panel id="centre" minSize={320}>
        <Column top={view.main} bottom={editorsPane} topSize="66%" />
      </Panel>
      <Separator className="separator" aria-label="Resize the right column" />
      <Panel id="right" defaultSize="24%" minSize={200}>
        <Column top={view.details} bottom={problemsPane} topSize="66%" />
      </Panel>
    </Group>
  );
}

interface ColumnProps {
  top: Pane | undefined;
  bottom: Pane;
  topSize: string;
}

function Column({ top, bottom, topSize }: ColumnProps): ReactNode {
  return (
    <Group orientation="vertical">
      {top && (
        <>
          <Panel id={top.id} defaultSize={topSize} minSize={120}>
            <Region pane={top} />
          </Panel>
          <Separator className="separator" aria-label={`Resize ${bottom.title}`} />
        </>
      )}
      <Panel id={bottom.id} minSize={34}>
        <Region pane={bottom} />
      </Panel>
    </Group>
  );
}

function Region({ pane: { id, title, Content } }: { pane: Pane }): ReactNode {
  return (
    <section className="pane" aria-label={title}>
      {id === "main" ? (
        <Content />
      ) : (
        <AfterTrees>
          <Content />
        </AfterTrees>
      )}
    </section>
  );
}

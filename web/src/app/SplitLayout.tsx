import type { ReactNode } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { AfterTrees } from "../state/AfterTrees.tsx";
import type { Pane, View } from "./view.ts";
import { editorsPane, problemsPane } from "./views.ts";

/** Every pane at once. The problems lie under the view's details, or else beside the editors. */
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
        <Column top={view.main} bottom={editorsPane} beside={view.details ? null : problemsPane} />
      </Panel>
      {view.details && (
        <>
          <Separator className="separator" aria-label="Resize the right column" />
          <Panel id="right" defaultSize="24%" minSize={200}>
            <Column top={view.details} bottom={problemsPane} beside={null} />
          </Panel>
        </>
      )}
    </Group>
  );
}

interface ColumnProps {
  top: Pane;
  bottom: Pane;
  /** Shares the bottom row. */
  beside: Pane | null;
}

function Column({ top, bottom, beside }: ColumnProps): ReactNode {
  return (
    <Group orientation="vertical">
      <Panel id={top.id} defaultSize="66%" minSize={120}>
        <Region pane={top} />
      </Panel>
      <Separator className="separator" aria-label={`Resize ${bottom.title}`} />
      <Panel id={`${bottom.id}-row`} minSize={34}>
        <Group>
          <Panel id={bottom.id} minSize={200}>
            <Region pane={bottom} />
          </Panel>
          {beside && (
            <>
              <Separator className="separator" aria-label={`Resize ${beside.title}`} />
              <Panel id={beside.id} defaultSize="30%" minSize={200}>
                <Region pane={beside} />
              </Panel>
            </>
          )}
        </Group>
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

import type { ReactNode } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { AfterTrees } from "../state/AfterTrees.tsx";
import type { Pane, View } from "./view.ts";
import { editorsPane, problemsPane } from "./views.ts";

/** Every pane at once: the view's list, and beside it the view above the editors. */
export function SplitLayout({ view }: { view: View }): ReactNode {
  return (
    <Group>
      {view.sidebar && (
        <>
          <Panel id="list" defaultSize="21%" minSize={180}>
            <Region pane={view.sidebar} />
          </Panel>
          <Separator className="separator" aria-label="Resize the list" />
        </>
      )}
      <Panel id="work" minSize={520}>
        <Group orientation="vertical">
          <Panel id="top" defaultSize="66%" minSize={120}>
            <Row wide={view.main} narrow={view.details} />
          </Panel>
          <Separator className="separator" aria-label="Resize the editors" />
          <Panel id="bottom" minSize={34}>
            <Row wide={editorsPane} narrow={problemsPane} />
          </Panel>
        </Group>
      </Panel>
    </Group>
  );
}

function Row({ wide, narrow }: { wide: Pane; narrow: Pane | undefined }): ReactNode {
  return (
    <Group>
      <Panel id={wide.id} minSize={320}>
        <Region pane={wide} />
      </Panel>
      {narrow && (
        <>
          <Separator className="separator" aria-label={`Resize ${narrow.title}`} />
          <Panel
            id={narrow.id}
            defaultSize="24vw"
            minSize={200}
            groupResizeBehavior="preserve-pixel-size"
          >
            <Region pane={narrow} />
          </Panel>
        </>
      )}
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

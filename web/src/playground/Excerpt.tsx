import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { CodeView } from "../editor/CodeView.tsx";
import type { Mark } from "../editor/marks.ts";
import type { Place } from "../engine/replies.ts";
import { showPane } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { useReply } from "../state/use-reply.ts";
import { baseName } from "../text/places.ts";
import { docOfBytes } from "../text/revision.ts";
import { type Example, noTarget } from "./example.ts";
import { wholeDownloads } from "./example-descriptions.ts";

function FileAt({ place, target }: { place: Place; target: string }): ReactNode {
  const store = useExplorerStore();
  const { file } = place;
  const bytes = useReply(
    useCallback(async () => {
      // The small packs have the same lines, but without their comments.
      const whole =
        target === noTarget ? null : await wholeDownloads.sources(target).catch(() => null);
      return (whole?.files ?? store.getState().bundledFiles)?.get(file);
    }, [store, target, file]),
  );
  const marks = useMemo((): Mark[] => [{ kind: "link", place }], [place]);
  if (!bytes) return <p className="empty if-slow">Fetching the file…</p>;
  return <CodeView label="Source file" doc={docOfBytes(bytes)} marks={marks} reveal={marks[0]} />;
}

/** Where the explorer would open another file for the user, a playground shows it here. */
export function Excerpt({ example: { file, route } }: { example: Example }): ReactNode {
  const store = useExplorerStore();
  const [place, setPlace] = useState<Place | null>(null);
  useEffect(
    () =>
      store.subscribe(({ reveal, pane }, before) => {
        // Selecting a node also reveals its text, but that is not asking to read it.
        const isAskedFor = pane === "editors" || (reveal !== before.reveal && reveal?.takesFocus);
        if (pane === "editors") showPane(store, "main");
        if (reveal && isAskedFor) setPlace(reveal.place.file === file ? null : reveal.place);
      }),
    [store, file],
  );
  if (!place) return null;
  return (
    <div className="pane playground-excerpt">
      <div className="toolbar">
        <h2 className="ellipsis" title={place.file}>
          {baseName(place.file)}
        </h2>
        <IconButton icon="close" label="Close the file" onClick={() => setPlace(null)} />
      </div>
      <FileAt key={place.file} place={place} target={route.target} />
    </div>
  );
}

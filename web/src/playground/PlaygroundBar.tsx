import { type ReactNode, useCallback } from "react";
import { ModeSelect } from "../app/ModeSelect.tsx";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { replaceText } from "../state/edits.ts";
import { useReply } from "../state/use-reply.ts";
import { type Example, noTarget } from "./example.ts";
import { explorerLink } from "./explorer-link.ts";

function ExplorerLink({ example }: { example: Example }): ReactNode {
  const store = useExplorerStore();
  const route = useExplorer((state) => state.route);
  const texts = useExplorer((state) => state.texts);
  const snapshot = useExplorer((state) => state.snapshot);
  const address = useReply(
    useCallback(
      // A text that is too long for a link gets none.
      () =>
        explorerLink({ ...store.getState(), texts, snapshot }, example, route).catch(() => null),
      [store, example, route, texts, snapshot],
    ),
  );
  return (
    <a href={address ?? undefined} target="_blank" rel="noreferrer">
      Open in the explorer
    </a>
  );
}

export function PlaygroundBar({ example }: { example: Example }): ReactNode {
  const store = useExplorerStore();
  const { file, text, route, view } = example;
  const isEdited = useExplorer((state) => state.texts.get(file)?.doc.toString() !== text);
  const hasModes = useExplorer((state) => (state.snapshot?.summary.modes.length ?? 0) > 1);
  return (
    <div className="toolbar playground-bar">
      <span className="muted ellipsis">{route.target === noTarget ? file : route.target}</span>
      {hasModes && view === "patterns" && <ModeSelect />}
      {isEdited && (
        <button type="button" className="button" onClick={() => replaceText(store, file, text)}>
          Reset
        </button>
      )}
      <ExplorerLink example={example} />
    </div>
  );
}

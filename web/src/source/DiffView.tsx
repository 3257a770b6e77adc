import "./diff.css";
import { unifiedMergeView } from "@codemirror/merge";
import { Text } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useStore } from "zustand";
import { editorSetup } from "../editor/setup.ts";
import { useExplorerStore } from "../state/context.ts";
import { replaceText } from "../state/edits.ts";
import { bundledDoc, currentDoc } from "../state/files.ts";
import { changesTo } from "../text/diff.ts";

function control(type: "accept" | "reject", action: (event: MouseEvent) => void): HTMLElement {
  if (type === "accept") return document.createElement("span");
  const button = document.createElement("button");
  Object.assign(button, { className: "button", textContent: "Undo change", onclick: action });
  return button;
}

/** A file's edits, each under the lines that it replaces, and each with a button to take it back. */
export function DiffView({ file }: { file: string }): ReactNode {
  const store = useExplorerStore();
  const original = useStore(store, (state) => bundledDoc(state, file)) ?? Text.empty;
  const doc = useStore(store, (state) => currentDoc(state, file)) ?? Text.empty;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latestDoc = useEffectEvent(() => doc);
  const onUpdate = useEffectEvent(({ state, transactions }: ViewUpdate) => {
    if (transactions.some((each) => each.isUserEvent("revert")))
      replaceText(store, file, state.doc);
  });

  useEffect(() => {
    if (!host.current) return;
    const editor = new EditorView({
      parent: host.current,
      doc: latestDoc(),
      extensions: [
        editorSetup("Changes", true),
        unifiedMergeView({
          original,
          mergeControls: control,
          collapseUnchanged: {},
          // The default gives up on two edits that are far apart, and marks all between them.
          diffConfig: { timeout: 500 },
        }),
        EditorView.updateListener.of(onUpdate),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [original]);
  useEffect(() => {
    view.current?.dispatch({ changes: changesTo(doc, view.current.state.doc) });
  }, [doc]);

  return <div ref={host} className="code-view" />;
}

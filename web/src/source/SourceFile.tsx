import { type ReactNode, useCallback } from "react";
import { CodeView } from "../editor/CodeView.tsx";
import type { Ask } from "../engine/engine.ts";
import { useReply } from "../state/use-reply.ts";
import { useLinkedEditor } from "./use-linked-editor.ts";

/** A file of the loaded target, read-only. */
export function SourceFile({ ask, file }: { ask: Ask; file: string }): ReactNode {
  const shown = useReply(
    useCallback(
      async () => ({ file, text: await ask((workspace) => workspace.fileText(file)) }),
      [ask, file],
    ),
  );
  const linked = useLinkedEditor(shown?.file ?? null);
  if (!shown) return null;
  if (shown.text === null) return <p className="empty">{shown.file} has no text to show.</p>;
  return <CodeView key={shown.file} label="Source file" text={shown.text} {...linked} />;
}

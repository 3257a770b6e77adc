import { type ReactNode, useCallback, useMemo } from "react";
import { CopyButton } from "../controls/CopyButton.tsx";
import { CodeView } from "../editor/CodeView.tsx";
import type { Snapshot } from "../state/store.ts";
import { useReply } from "../state/use-reply.ts";
import { docOf } from "../text/revision.ts";

export function VtLists({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const text = useReply(
    useCallback(() => snapshot.ask((workspace) => workspace.vtLists()), [snapshot]),
  );
  const doc = useMemo(() => docOf(text ?? ""), [text]);
  return (
    <>
      <div className="toolbar">
        <h2>VTLists</h2>
        <span className="muted ellipsis">
          The types of each register class, as <code>-gen-register-info</code> prints them
        </span>
        {text && <CopyButton text={text} />}
      </div>
      {text === null && <p className="empty">Working out the register classes…</p>}
      {text === "" && <p className="empty">This description has no register classes.</p>}
      {text && <CodeView label="VTLists table" doc={doc} wrapped />}
    </>
  );
}

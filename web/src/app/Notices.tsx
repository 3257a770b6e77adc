import type { ReactNode } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { SetupHint } from "../own/SetupHint.tsx";
import { openSourceFile, showDiff, showEditor, showPane } from "../state/actions.ts";
import { useExplorer } from "../state/context.ts";
import { isEdited } from "../state/files.ts";
import { keepEdit, revertFile } from "../state/originals.ts";
import { baseName } from "../text/places.ts";
import { useDesk, useDeskState } from "../workspaces/context.ts";
import { downloadEdits } from "../workspaces/download-edits.ts";
import { Action, Notice } from "./Notice.tsx";

function Clash(): ReactNode {
  const { store, workspace } = useDesk().session;
  const file = useExplorer((state) => state.clashes.find((each) => isEdited(state, each)));
  if (file === undefined) return null;
  function compare(file: string): void {
    openSourceFile(store, file);
    showEditor(store, "source");
    showDiff(store, true);
    showPane(store, "editors");
  }
  const where = workspace.kind === "folder" ? "on disk" : "since you edited it";
  return (
    <Notice
      text={`\`${baseName(file)}\` has changed ${where}, in lines that you edited here. Your text is on show.`}
    >
      <Action onClick={() => compare(file)}>Compare</Action>
      <Action onClick={() => keepEdit(store, file)}>Keep mine</Action>
      <Action onClick={() => revertFile(store, file)}>Take the new file</Action>
    </Notice>
  );
}

/** What the user must know about their files and their work, whichever pane is in front. */
export function Notices(): ReactNode {
  const { desk, session } = useDesk();
  const notice = useDeskState((state) => state.notice);
  const saveFailure = useDeskState((state) => state.saveFailure);
  const folderTrouble = useDeskState((state) => state.folderTrouble);
  return (
    <>
      {notice && (
        <Notice text={notice}>
          <IconButton
            icon="close"
            label="Dismiss"
            onClick={() => desk.state.setState({ notice: null })}
          />
        </Notice>
      )}
      {saveFailure && (
        <Notice
          text={`Not saved: the browser's storage is ${saveFailure}. Your work lasts until this page closes.`}
        >
          <Action onClick={() => downloadEdits(session)}>Download my edits</Action>
          <Action onClick={() => session.saver.save()}>Save again</Action>
        </Notice>
      )}
      {folderTrouble && <Notice text={`Saves on disk are not being followed: ${folderTrouble}.`} />}
      <Clash />
      <SetupHint />
    </>
  );
}

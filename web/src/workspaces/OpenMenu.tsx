import type { ReactNode } from "react";
import { MenuItem } from "../controls/MenuItem.tsx";
import { Popover } from "../controls/Popover.tsx";
import { FilePicker } from "../own/FilePicker.tsx";
import type { Picked } from "../own/read-picked.ts";
import { useDesk } from "./context.ts";
import { WorkspaceList } from "./WorkspaceList.tsx";

export function OpenMenu(): ReactNode {
  return (
    <Popover label="Open" icon="folder">
      {(close) => <OpenPanel close={close} />}
    </Popover>
  );
}

function OpenPanel({ close }: { close: () => void }): ReactNode {
  const { desk, session } = useDesk();
  function open(picked: Picked[]): void {
    close();
    void desk.openPicked(Promise.resolve(picked));
  }
  return (
    <>
      <FilePicker kind="folder" className="menu-item" onPick={open}>
        Open a folder… <small>One backend, an MLIR dialect or a whole llvm-project</small>
      </FilePicker>
      <FilePicker kind="files" className="menu-item" onPick={open}>
        Open files or a zip… <small>Or drop any of these on the page</small>
      </FilePicker>
      {session.descriptions && (
        <MenuItem
          title="Include paths and macros…"
          note="Correct the top-level file, -I and -D"
          onClick={() => {
            close();
            desk.state.setState({ isSetupOpen: true });
          }}
        />
      )}
      <p className="menu-note">
        Only .td files are read. Nothing leaves this browser, even if it speaks of uploading.
      </p>
      <h2 className="menu-heading">Workspaces</h2>
      <WorkspaceList close={close} />
    </>
  );
}

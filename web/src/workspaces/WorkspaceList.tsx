import "./workspaces.css";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { MenuItem } from "../controls/MenuItem.tsx";
import { useDesk } from "./context.ts";
import type { ShelfEntry } from "./shelf.ts";
import { bundledId, bundledName } from "./workspace.ts";

function noteOn({ kind, savedAt }: ShelfEntry): string {
  if (savedAt === null) return "Not saved";
  const time = new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return `${kind === "folder" ? "Edits to a folder on disk, saved" : "Saved"} ${time}`;
}

export function WorkspaceList({ close }: { close: () => void }): ReactNode {
  const { desk, session } = useDesk();
  const [entries, setEntries] = useState<ShelfEntry[] | null>(null);
  const [doomed, setDoomed] = useState<string | null>(null);
  useEffect(() => void desk.shelf.list().then(setEntries), [desk]);
  if (!entries) return null;

  // These can be opened though nothing of them is saved.
  const others = new Map([[bundledId, bundledName]]);
  if (desk.servedId) others.set(desk.servedId, "The served folder");
  others.set(session.workspace.id, session.workspace.name);
  for (const { id } of entries) others.delete(id);

  function item(id: string, name: string, note: string): ReactNode {
    const isOpen = id === session.workspace.id;
    function open(): void {
      close();
      if (!isOpen) void desk.openSaved(id);
    }
    return (
      <MenuItem
        title={name}
        note={[isOpen && "Open now", note].filter(Boolean).join(" · ")}
        onClick={open}
      />
    );
  }
  async function remove(id: string): Promise<void> {
    await desk.remove(id);
    setEntries(await desk.shelf.list());
  }
  return (
    <ul className="workspace-list">
      {entries.map((entry) => (
        <li key={entry.id}>
          {item(entry.id, entry.name, noteOn(entry))}
          {entry.id === doomed ? (
            <button
              ref={(button) => button?.focus()}
              type="button"
              className="button danger"
              onClick={() => remove(entry.id)}
            >
              Delete with its edits
            </button>
          ) : (
            <IconButton
              icon="close"
              label={`Delete ${entry.name}`}
              onClick={() => setDoomed(entry.id)}
            />
          )}
        </li>
      ))}
      {[...others].map(([id, name]) => (
        <li key={id}>{item(id, name, "")}</li>
      ))}
    </ul>
  );
}

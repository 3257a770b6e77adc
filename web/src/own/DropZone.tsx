import "./own.css";
import { type ReactNode, useEffect, useState } from "react";
import { useDesk } from "../workspaces/context.ts";
import { pickedInDrop } from "./read-picked.ts";

/** Takes files that are dropped anywhere on the page, before the editor can paste them in. */
export function DropZone(): ReactNode {
  const { desk } = useDesk();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(type === "dragover" || (type === "dragleave" && relatedTarget !== null));
      if (type === "drop") void desk.openPicked(pickedInDrop(dataTransfer));
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [desk]);
  if (!isOver) return null;
  return (
    <div className="drop-zone">
      <strong>Drop a folder, a zip or .td files</strong>
      They are read in this browser, and sent nowhere.
    </div>
  );
}

import { type ReactNode, useRef } from "react";
import { type Picked, pickedInInput } from "./read-picked.ts";

interface FilePickerProps {
  kind: "folder" | "files";
  className: string;
  onPick: (picked: Picked[]) => void;
  children: ReactNode;
}

export function FilePicker({ kind, className, onPick, children }: FilePickerProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        {...(kind === "folder" ? { webkitdirectory: "" } : { multiple: true, accept: ".td,.zip" })}
        onChange={({ currentTarget }) => {
          onPick(pickedInInput(currentTarget.files ?? []));
          // So that the same files can be picked again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

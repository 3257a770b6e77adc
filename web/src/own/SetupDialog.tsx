import "./own.css";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Select } from "../controls/Select.tsx";
import { Message } from "../problems/Message.tsx";
import { useExplorer } from "../state/context.ts";
import { pathWithin, plainPath } from "../text/paths.ts";
import { useDesk, useDeskState } from "../workspaces/context.ts";
import { FilePicker } from "./FilePicker.tsx";
import type { OwnDescriptions } from "./own-descriptions.ts";
import type { Setup } from "./own-files.ts";
import type { Picked } from "./read-picked.ts";

const macrosHinted = 12;

export function SetupDialog(): ReactNode {
  const { descriptions } = useDesk().session;
  const isOpen = useDeskState((state) => state.isSetupOpen);
  return isOpen && descriptions && <OpenDialog descriptions={descriptions} />;
}

function OpenDialog({ descriptions }: { descriptions: OwnDescriptions }): ReactNode {
  const { desk } = useDesk();
  const target = useExplorer((state) => state.route.target);
  const { root, files } = descriptions.own;
  const [mainFile, setMainFile] = useState(
    descriptions.mainFileOf(target) ?? [...files.keys()][0] ?? "",
  );
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className="setup"
      aria-labelledby={title}
      onClose={() => desk.state.setState({ isSetupOpen: false })}
    >
      <h2 id={title}>How to read the description</h2>
      <Select
        label="Top-level file"
        value={mainFile}
        options={[...files.keys()].map((file) => ({
          value: file,
          text: pathWithin(root, file) ?? file,
        }))}
        onChange={setMainFile}
      />
      <SetupForm
        key={mainFile}
        {...{ descriptions, mainFile }}
        onDone={() => dialog.current?.close()}
      />
    </dialog>
  );
}

interface SetupFormProps {
  descriptions: OwnDescriptions;
  mainFile: string;
  onDone: () => void;
}

function SetupForm({ descriptions, mainFile, onDone }: SetupFormProps): ReactNode {
  const { desk, session } = useDesk();
  const before = descriptions.setupOf(mainFile);
  const [folders, setFolders] = useState(before.includeDirs.join("\n"));
  const [macros, setMacros] = useState(before.defines.join(" "));
  const setup: Setup = {
    includeDirs: folders
      .split("\n")
      .map((line) => plainPath(line.trim()))
      .filter(Boolean),
    defines: macros
      .split(/[\s,]+/)
      .map((name) => name.replace(/^-D/, ""))
      .filter(Boolean),
  };

  const paths = [...descriptions.own.files.keys()];
  const unknown = setup.includeDirs.find((dir) => !paths.some((path) => pathWithin(dir, path)));
  const library = descriptions.ownLibrary(setup.includeDirs);
  const tested = descriptions.foundWith(mainFile)?.macros.slice(0, macrosHinted) ?? [];
  function apply(correction: Setup | null): void {
    session.correct(mainFile, correction);
    onDone();
  }
  function add(picked: Picked[]): void {
    void desk.addPicked(picked);
    onDone();
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        apply(setup);
      }}
    >
      <label>
        Include paths (-I), one on each line
        <textarea
          rows={4}
          spellCheck={false}
          value={folders}
          onChange={({ target }) => setFolders(target.value)}
        />
      </label>
      <p className="muted" aria-live="polite">
        {unknown && (
          <Message
            text={`No file is under \`${unknown}\`. Paths start as \`${descriptions.own.root}\` does. `}
          />
        )}
        <Message
          text={
            library
              ? `LLVM's library is your own, in \`${library}\`.`
              : `LLVM's library is the bundled one, of LLVM ${LLVM_VERSION}.`
          }
        />
      </p>
      <label>
        Macros (-D)
        <input
          spellCheck={false}
          autoCapitalize="off"
          value={macros}
          onChange={({ target }) => setMacros(target.value)}
        />
      </label>
      {tested.length > 0 && (
        <p className="muted">
          <Message text={`The files test ${tested.map((name) => `\`${name}\``).join(", ")}.`} />
        </p>
      )}
      <div className="setup-buttons">
        {session.workspace.kind === "files" && (
          <FilePicker kind="folder" className="button" onPick={add}>
            Add a folder…
          </FilePicker>
        )}
        {descriptions.corrections.has(mainFile) && (
          <button type="button" className="button" onClick={() => apply(null)}>
            Guess again
          </button>
        )}
        <div className="tools">
          <button type="button" className="button" onClick={onDone}>
            Cancel
          </button>
          <button type="submit" className="button primary">
            Apply
          </button>
        </div>
      </div>
    </form>
  );
}

import { type ReactNode, useState } from "react";
import { Action, Notice } from "../app/Notice.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { useExplorer } from "../state/context.ts";
import type { Snapshot } from "../state/store.ts";
import { baseName } from "../text/places.ts";
import { useDesk } from "../workspaces/context.ts";
import { bundledFolder } from "./own-files.ts";

type Trouble = "empty" | "alone" | "missing" | "otherRelease";

/** How a backend fails against the library of another release. */
const mismatches = ["unknown-name", "unknown-class", "unknown-field", "bad-argument", "wrong-type"];

function troubleOf({ diagnostics, summary }: Snapshot, fileCount: number): Trouble | null {
  const has = (wanted: string): boolean => diagnostics.some(({ code }) => code === wanted);
  if (has("empty-file")) return "empty";
  if (fileCount === 1 && summary.files.length <= 2 && has("unknown-class")) return "alone";
  if (has("missing-file")) return "missing";
  const readsBundled = summary.files.some((file) => file.startsWith(bundledFolder));
  return readsBundled && mismatches.some(has) ? "otherRelease" : null;
}

function adviceOn(trouble: Trouble, mainFile: string, isServed: boolean): string {
  const add = (folder: string): string =>
    isServed ? `give \`tdlens serve\` ${folder} with \`-I\`` : `add ${folder}`;
  return {
    empty: `\`${baseName(mainFile)}\` is empty.`,
    alone: "If this file is part of a larger description, open the folder that holds them both.",
    missing: `An included file was not found. Correct the include paths, or ${add("its folder")}.`,
    otherRelease: `This is read with the bundled library of LLVM ${LLVM_VERSION}. If it is written for another release, ${add("that release's `llvm/include`")}.`,
  }[trouble];
}

function Hint({ mainFile, snapshot }: { mainFile: string; snapshot: Snapshot }): ReactNode {
  const { desk, session } = useDesk();
  const trouble = troubleOf(snapshot, session.descriptions?.own.files.size ?? 0);
  // Once the description has been read without such errors, any later one is a slip.
  const [doesLibraryFit, setDoesLibraryFit] = useState(false);
  if (!trouble && !doesLibraryFit) setDoesLibraryFit(true);
  if (!trouble || (trouble === "otherRelease" && doesLibraryFit)) return null;
  return (
    <Notice text={adviceOn(trouble, mainFile, session.workspace.kind === "folder")}>
      <Action onClick={() => desk.state.setState({ isSetupOpen: true })}>Include paths…</Action>
      {trouble === "otherRelease" && (
        <IconButton icon="close" label="Dismiss" onClick={() => setDoesLibraryFit(true)} />
      )}
    </Notice>
  );
}

/** What is likeliest to be wrong when a user's description cannot be read. */
export function SetupHint(): ReactNode {
  const target = useExplorer((state) => state.route.target);
  const snapshot = useExplorer((state) => state.snapshot);
  const mainFile = useDesk().session.descriptions?.mainFileOf(target);
  return snapshot && mainFile && <Hint key={mainFile} {...{ mainFile, snapshot }} />;
}

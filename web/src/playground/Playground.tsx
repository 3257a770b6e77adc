import "./playground.css";
import type { ReactNode } from "react";
import { whenLoaded } from "../app/when-loaded.tsx";
import { Problems } from "../problems/Problems.tsx";
import { FileEditor } from "../source/FileEditor.tsx";
import { useExplorer } from "../state/context.ts";
import { currentDiagnostics } from "../state/selectors.ts";
import { Excerpt } from "./Excerpt.tsx";
import type { Example } from "./example.ts";
import { PlaygroundBar } from "./PlaygroundBar.tsx";
import { playgroundViews } from "./views.tsx";

const LoadedProblems = whenLoaded(Problems);

export function Playground({ example }: { example: Example }): ReactNode {
  const hasProblems = useExplorer((state) => currentDiagnostics(state).length > 0);
  const View = example.view && playgroundViews[example.view];
  return (
    <div className="playground">
      <PlaygroundBar example={example} />
      <div className="playground-editor">
        <FileEditor file={example.file} label="Example" />
      </div>
      {View && <View />}
      {(hasProblems || !View) && (
        <div className="playground-problems">
          <LoadedProblems />
        </div>
      )}
      <Excerpt example={example} />
    </div>
  );
}

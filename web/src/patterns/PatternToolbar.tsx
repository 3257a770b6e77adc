import type { ReactNode } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import type { PatternDetail } from "../engine/replies.ts";
import { StageLinks } from "../explain/StageLinks.tsx";
import { selectForm } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { isProvisional } from "../state/files.ts";
import { currentFormIndex, currentStageTree } from "../state/selectors.ts";
import { FormTags } from "./FormTags.tsx";

interface PatternToolbarProps {
  detail: PatternDetail;
  modes: string[];
}

export function PatternToolbar({ detail: { row, forms }, modes }: PatternToolbarProps): ReactNode {
  const store = useExplorerStore();
  const index = useExplorer(currentFormIndex);
  const isPending = useExplorer(isProvisional);
  const isStaged = useExplorer((state) => currentStageTree(state) !== null);
  const form = forms[index];
  const step = (by: number): void => selectForm(store, (index + by + forms.length) % forms.length);
  return (
    <div className="toolbar pattern-toolbar">
      <h2 className="pattern-name ellipsis">{row.name}</h2>
      {form && !isStaged && <FormTags form={form} modes={modes} />}
      {isPending && (
        <span
          className="tag tag-warning"
          title="From the edited statement alone. The whole target is being read again"
        >
          provisional
        </span>
      )}
      {forms.length > 1 && !isStaged && (
        <div className="form-stepper">
          <IconButton icon="previous" label="Previous form" onClick={() => step(-1)} />
          <span aria-live="polite">{`Form ${index + 1} of ${forms.length}`}</span>
          <IconButton icon="next" label="Next form" onClick={() => step(1)} />
        </div>
      )}
      <StageLinks />
    </div>
  );
}

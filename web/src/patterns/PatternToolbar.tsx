import type { ReactNode } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import type { PatternDetail } from "../engine/replies.ts";
import { selectForm } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { currentFormIndex } from "../state/selectors.ts";
import { FormTags } from "./FormTags.tsx";

interface PatternToolbarProps {
  detail: PatternDetail;
  modes: string[];
}

export function PatternToolbar({ detail: { row, forms }, modes }: PatternToolbarProps): ReactNode {
  const store = useExplorerStore();
  const index = useExplorer(currentFormIndex);
  const form = forms[index];
  const step = (by: number): void => selectForm(store, (index + by + forms.length) % forms.length);
  return (
    <div className="toolbar">
      <h2 className="pattern-name ellipsis">{row.name}</h2>
      {form && <FormTags form={form} modes={modes} />}
      {forms.length > 1 && (
        <div className="tools form-stepper">
          <IconButton icon="previous" label="Previous form" onClick={() => step(-1)} />
          <span aria-live="polite">{`Form ${index + 1} of ${forms.length}`}</span>
          <IconButton icon="next" label="Next form" onClick={() => step(1)} />
        </div>
      )}
    </div>
  );
}

import type { CSSProperties, ReactNode } from "react";
import type { PatternForm } from "../engine/replies.ts";
import { selectForm, showPane } from "../state/actions.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { currentFormIndex } from "../state/selectors.ts";
import { FormTags } from "./FormTags.tsx";

interface FormLineProps {
  id: string;
  style: CSSProperties;
  form: PatternForm;
  index: number;
  modes: string[];
}

export function FormLine({ form, index, modes, ...box }: FormLineProps): ReactNode {
  const store = useExplorerStore();
  const isCurrent = useExplorer(currentFormIndex) === index;
  function open(): void {
    selectForm(store, index);
    showPane(store, "main");
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list keeps the focus and handles the keys
    <div
      {...box}
      className="line form-line"
      role="treeitem"
      aria-level={2}
      aria-current={isCurrent}
      title={form.text}
      onClick={open}
    >
      <span className="form-number">{index + 1}</span>
      <span className="ellipsis">{form.text}</span>
      <FormTags form={form} modes={modes} />
    </div>
  );
}

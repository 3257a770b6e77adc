import { lazy, type ReactNode, Suspense } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import type { CombineRule } from "../engine/replies.ts";
import { Banner } from "../problems/Banner.tsx";
import { Message } from "../problems/Message.tsx";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { isProvisional } from "../state/files.ts";
import { OperandOrders } from "./OperandOrders.tsx";
import { selectForm } from "./selection.ts";
import { useEditorLink } from "./use-editor-link.ts";
import { useRule } from "./use-rule.ts";

/** It brings the layout library with it. */
const RuleGraphs = lazy(() => import("./RuleGraphs.tsx"));

function FormStepper({ rule: { form, forms } }: { rule: CombineRule }): ReactNode {
  const store = useExplorerStore();
  const step = (by: number): void => selectForm(store, (form + by + forms.length) % forms.length);
  return (
    <div className="rule-forms">
      <IconButton icon="previous" label="Previous form" onClick={() => step(-1)} />
      <span aria-live="polite">{`Form ${form + 1} of ${forms.length}`}</span>
      <IconButton icon="next" label="Next form" onClick={() => step(1)} />
      <code className="muted ellipsis" title={forms[form]}>
        {forms[form]}
      </code>
    </div>
  );
}

export function RulePane(): ReactNode {
  const item = useExplorer((state) => state.route.item);
  const isPending = useExplorer(isProvisional);
  const { rule, isMissing, isStale } = useRule();
  useEditorLink(rule);

  if (!rule) {
    const absence = item
      ? `There is no combine rule \`${item}\`.`
      : 'No combine rule is listed. To write one, include `"llvm/Target/GlobalISel/Combine.td"`.';
    return <p className="empty">{isMissing && <Message text={absence} />}</p>;
  }
  const [problem] = rule.diagnostics;
  return (
    <div className="pane" aria-busy={isStale}>
      <div className="toolbar">
        <h2 className="rule-name ellipsis">{rule.name}</h2>
        {isPending && (
          <span className="tag tag-warning" title="From the edited statement alone">
            provisional
          </span>
        )}
        {rule.forms.length > 1 && <FormStepper rule={rule} />}
      </div>
      {isMissing && (
        <Banner
          severity="warning"
          text="This rule is no longer defined. These are its last graphs."
        />
      )}
      {problem && !isMissing && (
        <Banner severity={problem.severity} text={problem.remark.message} fixes={problem.fixes} />
      )}
      <Suspense fallback={<div className="centred" />}>
        <RuleGraphs rule={rule} />
      </Suspense>
      <OperandOrders rule={rule} />
    </div>
  );
}

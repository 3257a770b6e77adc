import type { ReactNode } from "react";
import type { PatternForm } from "../engine/replies.ts";

/** What sets a form apart: being a variant, or existing in only some of the target's `modes`. */
export function FormTags({ form, modes }: { form: PatternForm; modes: string[] }): ReactNode {
  const isRestricted = form.modes.length > 0 && form.modes.length < modes.length;
  return (
    <>
      {form.variant && (
        <span className="tag" title="Operands commuted or reassociated by TableGen">
          variant
        </span>
      )}
      {isRestricted && (
        <span className="tag" title={`Only in ${form.modes.join(", ")}`}>
          {form.modes.length === 1 ? `${form.modes[0]} only` : `${form.modes.length} modes`}
        </span>
      )}
    </>
  );
}

import { type ReactNode, useState } from "react";
import { CopyButton } from "../controls/CopyButton.tsx";
import { Select } from "../controls/Select.tsx";
import type { NeonForm } from "../engine/replies.ts";

interface EmittedCProps {
  forms: NeonForm[];
  /** Nodes are given by the core's ids. */
  marked: ReadonlySet<number>;
  onHover: (node: number | null) => void;
  onPick: (node: number) => void;
}

export function EmittedC({ forms, marked, onHover, onPick }: EmittedCProps): ReactNode {
  const [wanted, setWanted] = useState("");
  const form = forms.find(({ title }) => title === wanted) ?? forms[0];
  if (!form) return <p className="emitted empty">No C is written until the error is mended.</p>;
  return (
    <div className="emitted">
      <div className="toolbar">
        <Select
          label="C for"
          value={form.title}
          options={forms.map(({ title }) => ({ value: title, text: title }))}
          disabled={forms.length === 1}
          onChange={setWanted}
        />
        <CopyButton text={form.texts.map(({ text }) => text).join("")} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section aria-label="Emitted C" tabIndex={0} onPointerLeave={() => onHover(null)}>
        <pre>
          {form.texts.map(({ text, node }, index) => (
            // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: keys pick the same nodes in the tree
            <span
              key={index}
              data-node={node ?? undefined}
              className={node !== null && marked.has(node) ? "marked" : undefined}
              onPointerEnter={() => onHover(node)}
              onClick={() => node !== null && onPick(node)}
            >
              {text}
            </span>
          ))}
        </pre>
      </section>
    </div>
  );
}

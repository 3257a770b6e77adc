import { type ReactNode, useEffect, useState } from "react";

const outcomeShownMs = 2000;

export function CopyButton({ text }: { text: string }): ReactNode {
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(""), outcomeShownMs);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      setOutcome("The browser refused: select the text and copy it");
    }
  }
  return (
    <div className="tools">
      <span className="muted" aria-live="polite">
        {outcome}
      </span>
      <button type="button" className="button" onClick={copy}>
        Copy
      </button>
    </div>
  );
}

import type { ReactNode } from "react";

/** The core's messages put code between backticks. */
export function Message({ text }: { text: string }): ReactNode {
  return (
    <span className="message">
      {text
        .split(/`([^`]*)`/)
        .map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}
    </span>
  );
}

import type { ReactNode } from "react";
import { Icon } from "./Icon.tsx";

/** Opens a page of the manual beside the user's work. */
export function HelpLink({ href, label }: { href: string; label: string }): ReactNode {
  return (
    <a
      className="icon-button help-link"
      href={href}
      target="_blank"
      rel="noreferrer"
      aria-label={label}
      title={label}
    >
      <Icon name="help" />
    </a>
  );
}

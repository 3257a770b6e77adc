import type { ReactNode } from "react";
import { Icon, type IconName } from "./Icon.tsx";

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Unlike a disabled button, it keeps the focus. */
  isIdle?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, isIdle, onClick }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

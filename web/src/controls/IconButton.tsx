import type { ReactNode } from "react";
import { Icon, type IconName } from "./Icon.tsx";

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Unlike a disabled button, it keeps the focus. */
  isIdle?: boolean;
  /** For a button that turns something on and off. */
  isPressed?: boolean;
  onClick: () => void;
}

export function IconButton(props: IconButtonProps): ReactNode {
  const { icon, label, isIdle, isPressed, onClick } = props;
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={isPressed}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

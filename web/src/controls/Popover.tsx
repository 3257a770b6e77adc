import { type ReactNode, type ToggleEvent, useId, useRef, useState } from "react";
import { Icon, type IconName } from "./Icon.tsx";

interface PopoverProps {
  label: string;
  icon?: IconName;
  className?: string;
  /** Called only while the panel is open. */
  children: (close: () => void) => ReactNode;
}

/** A button that drops a panel. The browser closes it on Escape or a click elsewhere. */
export function Popover({ label, icon, className = "", children }: PopoverProps): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLElement>(null);
  const [isOpen, setOpen] = useState(false);

  function onBeforeToggle({ newState, target, currentTarget }: ToggleEvent<HTMLElement>): void {
    if (target !== currentTarget || !button.current) return;
    const { bottom, right } = button.current.getBoundingClientRect();
    currentTarget.style.setProperty("--anchor-bottom", `${bottom}px`);
    currentTarget.style.setProperty("--anchor-right", `${right}px`);
    setOpen(newState === "open");
  }
  return (
    <>
      <button
        ref={button}
        type="button"
        className={`button menu-button ${className}`}
        popoverTarget={id}
      >
        {icon && <Icon name={icon} />}
        <span>{label}</span>
        {!icon && <Icon name="down" />}
      </button>
      <section
        ref={panel}
        id={id}
        popover="auto"
        className="popover"
        aria-label={label}
        onBeforeToggle={onBeforeToggle}
      >
        {isOpen && children(() => panel.current?.hidePopover())}
      </section>
    </>
  );
}

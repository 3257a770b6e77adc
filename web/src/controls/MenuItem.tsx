import type { ReactNode } from "react";

interface MenuItemProps {
  title: string;
  note: string;
  disabled?: boolean;
  onClick: () => void;
}

export function MenuItem({ title, note, disabled, onClick }: MenuItemProps): ReactNode {
  return (
    <button type="button" className="menu-item" disabled={disabled} onClick={onClick}>
      {title} <small>{note}</small>
    </button>
  );
}

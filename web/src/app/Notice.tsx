import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import { Message } from "../problems/Message.tsx";

export function Notice({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className="notice" role="alert">
      <Icon name="warning" />
      <Message text={text} />
      {children}
    </div>
  );
}

export function Action({
  onClick,
  children,
}: {
  onClick: () => void;
  children: string;
}): ReactNode {
  return (
    <button type="button" className="button" onClick={onClick}>
      {children}
    </button>
  );
}

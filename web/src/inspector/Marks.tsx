import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import type { Mark } from "../engine/replies.ts";
import { Message } from "../problems/Message.tsx";
import { markLooks } from "../trees/marks.ts";

export function Marks({ marks }: { marks: Mark[] }): ReactNode {
  if (marks.length === 0) return null;
  return (
    <ul className="marks">
      {marks.map(({ kind, text }) => (
        <li key={text}>
          <Icon name={markLooks[kind].severity} />
          <Message text={text} />
        </li>
      ))}
    </ul>
  );
}

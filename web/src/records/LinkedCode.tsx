import "./linked-code.css";
import type { ReactNode } from "react";
import type { TextPiece } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";

export function plainText(pieces: TextPiece[]): string {
  return pieces.map(({ text }) => text).join("");
}

/** A value, type or heading, in which each name is a link. */
export function LinkedCode({ pieces }: { pieces: TextPiece[] }): ReactNode {
  return (
    <code className="linked-code">
      {pieces.map(({ text, link }, index) =>
        link ? (
          <NameLink key={index} kind={link.kind} name={link.name}>
            {text}
          </NameLink>
        ) : (
          text
        ),
      )}
    </code>
  );
}

import type { ReactNode } from "react";

interface FactProps {
  title: string;
  /** Puts a short value beside its title. Others go beneath, since LLVM's names need the width. */
  inline?: boolean;
  children: ReactNode;
}

export function Fact({ title, inline, children }: FactProps): ReactNode {
  return (
    <div className={inline ? "fact fact-inline" : "fact"}>
      <dt>{title}</dt>
      <dd>{children}</dd>
    </div>
  );
}

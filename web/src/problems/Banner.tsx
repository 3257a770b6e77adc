import "./problems.css";
import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import type { Fix, Severity } from "../engine/replies.ts";
import { Fixes } from "./Fixes.tsx";
import { Message } from "./Message.tsx";

interface BannerProps {
  severity: Severity;
  text: string;
  fixes?: Fix[];
}

/** A problem or a caveat, above the drawing that it is about. */
export function Banner({ severity, text, fixes }: BannerProps): ReactNode {
  return (
    <div className="banner" data-severity={severity}>
      <Icon name={severity} />
      <Message text={text} />
      {fixes && <Fixes fixes={fixes} />}
    </div>
  );
}

import { type ReactNode, useState } from "react";
import { Tabs } from "../controls/Tabs.tsx";
import { Program } from "./Program.tsx";
import { RuleFacts } from "./RuleFacts.tsx";
import { SpotFacts } from "./SpotFacts.tsx";
import { useRule } from "./use-rule.ts";

export function RuleDetails(): ReactNode {
  const { rule, isStale } = useRule();
  const [tab, setTab] = useState<"facts" | "program">("facts");
  if (!rule) return null;
  const facts = (
    <div className="inspector" aria-busy={isStale}>
      <SpotFacts rule={rule} />
      <RuleFacts rule={rule} />
    </div>
  );
  return (
    <Tabs
      label="Details of the rule"
      selected={tab}
      onSelect={setTab}
      tabs={[
        { id: "facts", title: "Rule", content: facts },
        { id: "program", title: "Program", content: <Program rule={rule} isStale={isStale} /> },
      ]}
    />
  );
}

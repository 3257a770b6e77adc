import "./explain.css";
import { type ReactNode, useCallback, useState } from "react";
import { Select } from "../controls/Select.tsx";
import type { PatternDetail, Reason, TreeNode } from "../engine/replies.ts";
import { Fact } from "../inspector/Fact.tsx";
import { useExplorer } from "../state/context.ts";
import { explainedFormIndex } from "../state/selectors.ts";
import type { Snapshot } from "../state/store.ts";
import { useReply } from "../state/use-reply.ts";
import type { ShownModes } from "../types/type-rows.ts";
import { Chain } from "./Chain.tsx";
import { obstacle } from "./waiting.ts";

interface WhyProps {
  node: TreeNode;
  modes: ShownModes;
}

export function Why(props: WhyProps): ReactNode {
  const snapshot = useExplorer((state) => state.snapshot);
  const detail = useExplorer((state) => state.detail);
  const form = useExplorer(explainedFormIndex);
  const excuse = useExplorer(obstacle);
  const selection = useExplorer((state) => `${state.patternsOpened} ${state.route.node}`);
  return (
    <Fact title="Why">
      <section className="why" aria-label="Why">
        {!excuse && snapshot && detail && form !== null ? (
          <Answer key={selection} {...props} {...{ snapshot, detail, form }} />
        ) : (
          <p className="muted">{excuse}</p>
        )}
      </section>
    </Fact>
  );
}

interface AnswerProps extends WhyProps {
  snapshot: Snapshot;
  detail: PatternDetail;
  form: number;
}

interface Reasons {
  why: Reason | null;
  whyNot: Reason | null;
}

function optionsOf(values: string[]): { value: string; text: string }[] {
  return values.map((value) => ({ value, text: value }));
}

function Answer({ node, modes, snapshot, detail, form }: AnswerProps): ReactNode {
  const [chosen, setChosen] = useState({ mode: "", result: 0, type: "" });
  // Beside one chosen mode, no other has a type on show to ask about.
  const isModeFixed = useExplorer(
    (state) => state.route.mode !== "" || state.route.stage === "perMode",
  );
  const offered = (isModeFixed && modes) || snapshot.summary.modes;
  const mode = offered.includes(chosen.mode) ? chosen.mode : ((modes ?? offered)[0] ?? "");
  const result = Math.min(chosen.result, node.results.length - 1);
  const { type } = chosen;

  const reasons = useReply(
    useCallback(async (): Promise<Reasons> => {
      const question = [detail.row.name, form, node.id, result, mode] as const;
      const why = await snapshot.ask((workspace) => workspace.why(...question));
      if (!why?.lacking.some(({ name }) => name === type)) return { why, whyNot: null };
      return {
        why,
        whyNot: await snapshot.ask((workspace) => workspace.whyNot(...question, type)),
      };
    }, [snapshot, detail, form, node, result, mode, type]),
  );
  if (!reasons) return null;
  const { why, whyNot } = reasons;
  const reason = whyNot ?? why;
  const lacking = why?.lacking.map(({ name }) => name) ?? [];
  return (
    <>
      <div className="why-question">
        {node.results.length > 1 && (
          <Select
            label="Result"
            value={String(result)}
            options={optionsOf(node.results.map((_, index) => String(index)))}
            onChange={(value) => setChosen({ ...chosen, result: Number(value) })}
          />
        )}
        {offered.length > 1 && (
          <Select
            label="In"
            value={mode}
            options={optionsOf(offered)}
            onChange={(value) => setChosen({ ...chosen, mode: value })}
          />
        )}
        {lacking.length > 0 && (
          <Select
            label="Why not"
            value={lacking.includes(type) ? type : ""}
            options={[{ value: "", text: "…" }, ...optionsOf(lacking)]}
            onChange={(value) => setChosen({ ...chosen, type: value })}
          />
        )}
      </div>
      {reason ? <Chain reason={reason} /> : <p className="muted">No reason is recorded.</p>}
    </>
  );
}

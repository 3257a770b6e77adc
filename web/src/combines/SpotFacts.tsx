import type { ReactNode } from "react";
import type { CombineNode, CombineOperand, CombineRule, Link } from "../engine/replies.ts";
import { Citations } from "../explain/Citations.tsx";
import { Fact } from "../inspector/Fact.tsx";
import { NameLink } from "../names/NameLink.tsx";
import { Message } from "../problems/Message.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { usePart } from "./selection.ts";
import { useLighting } from "./use-lighting.ts";

function Tie({ link: { text, node, citations } }: { link: Link }): ReactNode {
  return (
    <li {...useLighting(node)}>
      <Message text={text} />
      <div className="citations">
        <Citations citations={citations} />
      </div>
    </li>
  );
}

function OperandFacts({ operand }: { operand: CombineOperand }): ReactNode {
  return (
    <section aria-label="Why">
      <dl>
        <Fact title="Operand" inline>
          <PlaceLink place={operand.place} text={operand.text} />
        </Fact>
        <Fact title="Why this type?">
          <p className="why-summary" aria-live="polite">
            <Message text={operand.why.summary} />
          </p>
          <ol className="chain">
            {operand.why.links.map((link, index) => (
              <Tie key={index} link={link} />
            ))}
          </ol>
        </Fact>
      </dl>
    </section>
  );
}

function NodeFacts({ node }: { node: CombineNode }): ReactNode {
  return (
    <section aria-label="Pattern">
      <dl>
        <Fact title="Pattern" inline>
          <PlaceLink place={node.place} text={node.kind === "code" ? "C++" : node.label} />
        </Fact>
        {node.records.length > 0 && (
          <Fact title="Names" inline>
            <div className="rule-links">
              {node.records.map(({ kind, name }, index) => (
                <NameLink key={index} kind={kind} name={name} />
              ))}
            </div>
          </Fact>
        )}
        {node.fragment && (
          <Fact title="Fragment" inline>
            <NameLink kind="record" name={node.fragment} />
          </Fact>
        )}
        {node.code && (
          <Fact title="Code">
            <code className="rule-code">{node.code}</code>
          </Fact>
        )}
      </dl>
    </section>
  );
}

/** About the selected operand or pattern. */
export function SpotFacts({ rule }: { rule: CombineRule }): ReactNode {
  const { spot } = usePart();
  const node = spot && rule.nodes[spot.node];
  const operand = node?.operands[spot?.operand ?? -1];
  if (operand) return <OperandFacts operand={operand} />;
  if (node) return <NodeFacts node={node} />;
  return <p className="empty hint">Select an operand to see why it has its type.</p>;
}

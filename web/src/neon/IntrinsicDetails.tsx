import "./neon.css";
import { type ReactNode, useCallback, useDeferredValue } from "react";
import { useStore } from "zustand";
import { shorten } from "../controls/format.ts";
import type { NamePage, NeonIntrinsic, TreeNode } from "../engine/replies.ts";
import { Fact } from "../inspector/Fact.tsx";
import { Marks } from "../inspector/Marks.tsx";
import { NameLink } from "../names/NameLink.tsx";
import { NameLinks } from "../names/NameLinks.tsx";
import { Message } from "../problems/Message.tsx";
import { PlaceLink } from "../source/PlaceLink.tsx";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { nodesOf, nodeTitle } from "../state/nodes.ts";
import type { Question } from "../state/use-answer.ts";
import { chipOf } from "../types/chips.ts";
import { InlineTypeChip } from "../types/TypeChip.tsx";
import { LaneDiagram } from "./LaneDiagram.tsx";
import { SlotFact } from "./SlotFact.tsx";
import { pickedNode, shownIn, treesOf } from "./shown.ts";
import { operationWording } from "./wording.ts";

export function IntrinsicDetails(): ReactNode {
  // The main pane is drawn first.
  const intrinsic = useDeferredValue(useStore(shownIn(useExplorerStore()))?.intrinsic);
  const part = useExplorer((state) => state.route.part);
  if (!intrinsic) return null;
  const node = pickedNode(intrinsic, part);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no link
    <div className="inspector intrinsic-details" tabIndex={0}>
      {node && <PickedNode node={node} />}
      <Shuffles intrinsic={intrinsic} />
      <Signature intrinsic={intrinsic} />
      <Calls id={intrinsic.id} />
    </div>
  );
}

function PickedNode({ node }: { node: TreeNode }): ReactNode {
  const type = node.results[0]?.[0]?.types[0];
  return (
    <section aria-label="Node">
      <div className="toolbar item-toolbar">
        <h2 className="ellipsis" title={nodeTitle(node)}>
          {nodeTitle(node)}
        </h2>
        <span className="tag">{operationWording.nameOf(node.kind)}</span>
      </div>
      <dl>
        <Fact title={node.kind === "operand" ? "Lanes" : "Type"}>
          {type ? <InlineTypeChip chip={chipOf(type)} /> : <span className="muted">None</span>}
          <Marks marks={node.marks} />
        </Fact>
        {node.origins.map(({ role, place, text }) => (
          <Fact key={role} title={role === "node" ? "Written as" : "Type from the modifier"}>
            <PlaceLink place={place} text={text} />
          </Fact>
        ))}
        {node.kind === "intrinsic" && (
          <Fact title="Calls">
            <NameLink kind="neonIntrinsic" name={node.label} />
          </Fact>
        )}
      </dl>
    </section>
  );
}

function Shuffles({ intrinsic }: { intrinsic: NeonIntrinsic }): ReactNode {
  const entries = nodesOf(treesOf(intrinsic));
  const operandsOf = (id: number): string[] =>
    entries
      .find(({ node }) => node.id === id)
      ?.node.children.map((operand) => shorten(nodeTitle(operand), 7)) ?? [];
  if (intrinsic.shuffles.length === 0) return null;
  return (
    <section aria-label="Lanes">
      <div className="toolbar">
        <h2>Lanes</h2>
      </div>
      {intrinsic.shuffles.map((shuffle) => (
        <LaneDiagram key={shuffle.node} shuffle={shuffle} operands={operandsOf(shuffle.node)} />
      ))}
    </section>
  );
}

function Signature({ intrinsic }: { intrinsic: NeonIntrinsic }): ReactNode {
  const { bases, slots, checks, archGuard, targetGuard } = intrinsic;
  const guards = { "Only if": archGuard, "Needs the features": targetGuard };
  return (
    <section aria-label="Signature">
      <div className="toolbar">
        <h2>Signature</h2>
      </div>
      <dl>
        {[...bases, ...slots].map((slot) => (
          <SlotFact key={slot.title} slot={slot} />
        ))}
        {checks.map(({ label, place, text }, index) => (
          <Fact key={index} title="Immediate">
            <Message text={label} />
            <PlaceLink place={place} text={text} />
          </Fact>
        ))}
        {Object.entries(guards).map(
          ([title, guard]) =>
            guard && (
              <Fact key={title} title={title}>
                <code>{guard}</code>
              </Fact>
            ),
        )}
      </dl>
    </section>
  );
}

type Pages = (offset: number, limit: number) => Question<NamePage>;

function Calls({ id }: { id: string }): ReactNode {
  const callees = useCallback<Pages>(
    (offset, limit) => (workspace) => workspace.neonCallees(id, offset, limit),
    [id],
  );
  const callers = useCallback<Pages>(
    (offset, limit) => (workspace) => workspace.neonCallers(id, offset, limit),
    [id],
  );
  return (
    <div className="sheet">
      <NameLinks title="Calls" pageOf={callees} />
      <NameLinks title="Called by" pageOf={callers} />
    </div>
  );
}

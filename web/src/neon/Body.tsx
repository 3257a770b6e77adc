import { type ReactNode, useMemo, useState } from "react";
import type { NeonIntrinsic } from "../engine/replies.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import { nodesOf } from "../state/nodes.ts";
import { TreeCanvas } from "../trees/TreeCanvas.tsx";
import { EmittedC } from "./EmittedC.tsx";
import { selectNode } from "./effects.ts";
import { treesOf } from "./shown.ts";
import { operationWording } from "./wording.ts";

/** The typed tree beside the C that it makes. Picking in either marks the other. */
export function Body({ intrinsic }: { intrinsic: NeonIntrinsic }): ReactNode {
  const store = useExplorerStore();
  const part = useExplorer((state) => state.route.part);
  const [hoveredName, setHoveredName] = useState<string | null>(null);
  const [litNode, setLitNode] = useState<number | null>(null);
  const trees = useMemo(() => treesOf(intrinsic), [intrinsic]);
  const entries = nodesOf(trees);
  const picked = entries.filter(({ id }) => `${id}.`.startsWith(`${part}.`));
  return (
    <div className="intrinsic-body">
      <TreeCanvas
        {...{ trees, hoveredName, litNode }}
        wording={operationWording}
        modes={null}
        step={null}
        selectedId={part || null}
        onSelect={(id) => selectNode(store, id)}
        onHoverName={setHoveredName}
      />
      <EmittedC
        forms={intrinsic.forms}
        marked={new Set(picked.map(({ node }) => node.id))}
        onHover={setLitNode}
        onPick={(picked) =>
          selectNode(store, entries.find(({ node }) => node.id === picked)?.id ?? null)
        }
      />
    </div>
  );
}

import "./trees.css";
import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { type Size, useSize } from "../controls/use-size.ts";
import type { TreeNode } from "../engine/replies.ts";
import type { NodeId, Trees } from "../state/nodes.ts";
import { type ShownModes, type TypeRow, typeRows } from "../types/type-rows.ts";
import { type Card, layOutCard } from "./card.ts";
import type { TreeInteraction } from "./interaction.ts";
import { candidateScenes, mostReadable } from "./scene.ts";
import { Tree } from "./Tree.tsx";
import { usePanZoom } from "./use-pan-zoom.ts";

const zoomStep = 1.3;

interface TreeCanvasProps extends Omit<TreeInteraction, "rowsOf" | "onToggleFold"> {
  trees: Trees;
  modes: ShownModes;
}

function largest(cards: Card[]): Size {
  return {
    width: Math.max(...cards.map(({ width }) => width)),
    height: Math.max(...cards.map(({ height }) => height)),
  };
}

/** Draws a form's two trees. It reads no store, so it can draw any form from anywhere. */
export function TreeCanvas({ trees, modes, ...selection }: TreeCanvasProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<SVGGElement>(null);
  const viewport = useSize(frame);
  const panZoom = usePanZoom(frame, content);
  const [unfolded, setUnfolded] = useState<NodeId[]>([]);

  const { step } = selection;
  const rowsOf = useCallback(
    (node: TreeNode): TypeRow[] =>
      // Before inference, it is no news that a type is unknown.
      step
        ? typeRows(step.results.get(node.id) ?? node.results, modes)
        : typeRows(node.results, modes).filter(({ types }) => types),
    [step, modes],
  );
  const scenes = useMemo(
    () =>
      candidateScenes(trees, ({ id, node }) => {
        const isOpen = unfolded.includes(id);
        const states = step?.history?.get(node.id);
        const room = states?.map((results) => layOutCard(node, typeRows(results, modes), isOpen));
        return layOutCard(node, rowsOf(node), isOpen, room && largest(room));
      }),
    [trees, modes, step, rowsOf, unfolded],
  );
  const scene = mostReadable(scenes, viewport);

  // Only a change of size refits, so that selecting a node keeps the user's zoom.
  const { width, height } = scene;
  useLayoutEffect(
    () => panZoom.fit({ width, height }, viewport),
    [panZoom, width, height, viewport],
  );
  // A step matters more than the selection.
  const changedNode = step?.history ? step.changed[0] : undefined;
  const { selectedId } = selection;
  useLayoutEffect(() => {
    for (const tree of scene.trees) {
      const placed = tree.nodes.find(({ id, node }) =>
        changedNode === undefined ? id === selectedId : node.id === changedNode,
      );
      if (!placed) continue;
      panZoom.bringIntoView({ ...placed.card, x: tree.x + placed.x, y: tree.y + placed.y });
    }
  }, [panZoom, scene, selectedId, changedNode]);

  const fit = (): void => panZoom.fit(scene, viewport);
  const zoomIn = (): void => panZoom.zoomBy(zoomStep);
  const zoomOut = (): void => panZoom.zoomBy(1 / zoomStep);
  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    const shortcuts: Record<string, () => void> = {
      "+": zoomIn,
      "=": zoomIn,
      "-": zoomOut,
      0: fit,
    };
    if (!ctrlKey && !metaKey) shortcuts[key]?.();
  }
  function onToggleFold(id: NodeId): void {
    setUnfolded(
      unfolded.includes(id) ? unfolded.filter((other) => other !== id) : [...unfolded, id],
    );
  }

  return (
    <div className="canvas">
      <div ref={frame} className="canvas-frame">
        <svg
          aria-label="Source and result trees"
          onClick={() => selection.onSelect(null)}
          onKeyDown={onKeyDown}
        >
          <g ref={content} className="scene">
            {scene.trees.map((tree) => (
              <Tree
                key={tree.side}
                tree={tree}
                interaction={{ ...selection, rowsOf, onToggleFold }}
              />
            ))}
            {scene.arrow && (
              <path
                className="scene-arrow"
                d="M-11 0h22m-7-7 7 7-7 7"
                transform={`translate(${scene.arrow.x} ${scene.arrow.y}) rotate(${scene.arrow.direction === "down" ? 90 : 0})`}
              />
            )}
          </g>
        </svg>
      </div>
      <div className="canvas-tools">
        <IconButton icon="plus" label="Zoom in" onClick={zoomIn} />
        <IconButton icon="minus" label="Zoom out" onClick={zoomOut} />
        <IconButton icon="fit" label="Fit to the pane" onClick={fit} />
      </div>
    </div>
  );
}

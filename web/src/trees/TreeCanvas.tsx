import "./trees.css";
import { type ReactNode, useCallback, useLayoutEffect, useMemo, useState } from "react";
import { Canvas, useCanvas } from "../canvas/Canvas.tsx";
import type { Size } from "../controls/use-size.ts";
import type { TreeNode } from "../engine/replies.ts";
import type { NodeId, Trees } from "../state/nodes.ts";
import { type ShownModes, type TypeRow, typeRows } from "../types/type-rows.ts";
import { type Card, layOutCard } from "./card.ts";
import type { TreeInteraction } from "./interaction.ts";
import { candidateScenes, mostReadable } from "./scene.ts";
import { Tree } from "./Tree.tsx";
import { patternWording, type TreeWording } from "./wording.ts";

interface TreeCanvasProps extends Omit<TreeInteraction, "wording" | "rowsOf" | "onToggleFold"> {
  trees: Trees;
  modes: ShownModes;
  wording?: TreeWording;
}

function largest(cards: Card[]): Size {
  return {
    width: Math.max(...cards.map(({ width }) => width)),
    height: Math.max(...cards.map(({ height }) => height)),
  };
}

/** Draws a tree, or a form's two. It reads no store, so it can draw any from anywhere. */
export function TreeCanvas(props: TreeCanvasProps): ReactNode {
  const { trees, modes, wording = patternWording, ...selection } = props;
  const canvas = useCanvas();
  const { viewport, panZoom } = canvas;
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

  function onToggleFold(id: NodeId): void {
    setUnfolded(
      unfolded.includes(id) ? unfolded.filter((other) => other !== id) : [...unfolded, id],
    );
  }

  return (
    <Canvas
      canvas={canvas}
      label={wording.label}
      scene={scene}
      onBackgroundClick={() => selection.onSelect(null)}
    >
      {scene.trees.map((tree) => (
        <Tree
          key={tree.side}
          tree={tree}
          interaction={{ ...selection, wording, rowsOf, onToggleFold }}
        />
      ))}
      {scene.arrow && (
        <path
          className="scene-arrow"
          d="M-11 0h22m-7-7 7 7-7 7"
          transform={`translate(${scene.arrow.x} ${scene.arrow.y}) rotate(${scene.arrow.direction === "down" ? 90 : 0})`}
        />
      )}
    </Canvas>
  );
}

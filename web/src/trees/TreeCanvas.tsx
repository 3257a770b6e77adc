import "./trees.css";
import {
  type KeyboardEvent,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { useSize } from "../controls/use-size.ts";
import type { PatternForm } from "../engine/replies.ts";
import type { NodeId } from "../state/nodes.ts";
import { shownModes, typeRows } from "../types/type-rows.ts";
import { layOutCard } from "./card.ts";
import type { TreeInteraction } from "./interaction.ts";
import { candidateScenes, mostReadable } from "./scene.ts";
import { Tree } from "./Tree.tsx";
import { usePanZoom } from "./use-pan-zoom.ts";

const zoomStep = 1.3;

interface TreeCanvasProps extends Omit<TreeInteraction, "modes" | "onToggleFold"> {
  form: PatternForm;
  /** Empty for all. */
  mode: string;
}

/** Draws a form's two trees. It reads no store, so it can draw any form from anywhere. */
export function TreeCanvas({ form, mode, ...selection }: TreeCanvasProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<SVGGElement>(null);
  const viewport = useSize(frame);
  const panZoom = usePanZoom(frame, content);
  const [unfolded, setUnfolded] = useState<NodeId[]>([]);

  const modes = useMemo(() => shownModes(form, mode), [form, mode]);
  const scenes = useMemo(
    () =>
      candidateScenes(form, ({ id, node }) =>
        layOutCard(node, typeRows(node, modes), unfolded.includes(id)),
      ),
    [form, modes, unfolded],
  );
  const scene = mostReadable(scenes, viewport);

  // Only a change of size refits, so that selecting a node keeps the user's zoom.
  const { width, height } = scene;
  useLayoutEffect(
    () => panZoom.fit({ width, height }, viewport),
    [panZoom, width, height, viewport],
  );
  useLayoutEffect(() => {
    for (const tree of scene.trees) {
      const node = tree.nodes.find(({ id }) => id === selection.selectedId);
      if (node) panZoom.bringIntoView({ ...node.card, x: tree.x + node.x, y: tree.y + node.y });
    }
  }, [panZoom, scene, selection.selectedId]);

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
                interaction={{ ...selection, modes, onToggleFold }}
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

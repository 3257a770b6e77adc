// Puts a form's two trees on one canvas.
import { fittedScale } from "../canvas/fitting.ts";
import type { Size } from "../controls/use-size.ts";
import type { NodeEntry, Side, Trees } from "../state/nodes.ts";
import type { Card } from "./card.ts";
import { type Direction, layOutTree, type TreeLayout } from "./tree-layout.ts";

export interface PlacedTree extends TreeLayout {
  side: Side;
  x: number;
  y: number;
}

export interface Scene extends Size {
  trees: PlacedTree[];
  /** From the source to the result. */
  arrow: { x: number; y: number; direction: Direction } | null;
}

const headingHeight = 20;
const gapBeside = 56;
const gapBelow = 40;
/** Trees that grow down are the familiar picture, so turning one has to gain more than this. */
const turningPenalty = 0.9;
const directions: Direction[] = ["down", "right"];

function alone(source: TreeLayout): Scene {
  return {
    width: source.width,
    height: headingHeight + source.height,
    trees: [{ ...source, side: "source", x: 0, y: headingHeight }],
    arrow: null,
  };
}

function sideBySide(source: TreeLayout, result: TreeLayout): Scene {
  const height = Math.max(source.height, result.height);
  const bothGrowDown = source.direction === "down" && result.direction === "down";
  const top = (tree: TreeLayout): number =>
    headingHeight + (bothGrowDown ? 0 : (height - tree.height) / 2);
  const arrowY = bothGrowDown ? Math.min(source.height, result.height) / 2 : height / 2;
  return {
    width: source.width + gapBeside + result.width,
    height: headingHeight + height,
    trees: [
      { ...source, side: "source", x: 0, y: top(source) },
      { ...result, side: "result", x: source.width + gapBeside, y: top(result) },
    ],
    arrow: { x: source.width + gapBeside / 2, y: headingHeight + arrowY, direction: "right" },
  };
}

function stacked(source: TreeLayout, result: TreeLayout): Scene {
  const width = Math.max(source.width, result.width);
  const resultLeft = (width - result.width) / 2;
  const resultTop = 2 * headingHeight + source.height + gapBelow;
  const { root } = result;
  return {
    width,
    height: resultTop + result.height,
    trees: [
      { ...source, side: "source", x: (width - source.width) / 2, y: headingHeight },
      { ...result, side: "result", x: resultLeft, y: resultTop },
    ],
    arrow: {
      x: resultLeft + root.x + root.card.width / 2,
      y: resultTop + root.y - headingHeight - gapBelow / 2,
      direction: "down",
    },
  };
}

/** Every way to draw the form, the most familiar first. */
export function candidateScenes(form: Trees, cardOf: (entry: NodeEntry) => Card): Scene[] {
  const layouts = (entry: NodeEntry): TreeLayout[] =>
    directions.map((direction) => layOutTree(entry, cardOf, direction));
  const sources = layouts({ id: "source", node: form.source });
  if (!form.result) return sources.map(alone);
  const results = layouts({ id: "result", node: form.result });
  return [sideBySide, stacked].flatMap((arrange) =>
    sources.flatMap((source) => results.map((result) => arrange(source, result))),
  );
}

/** The scene whose text comes out largest. A node with a dozen operands reads best turned. */
export function mostReadable(scenes: Scene[], viewport: Size): Scene {
  function score(scene: Scene): number {
    const turned = scene.trees.filter(({ direction }) => direction === "right").length;
    return Math.min(1, fittedScale(scene, viewport)) * turningPenalty ** turned;
  }
  return scenes.reduce((best, scene) => (score(scene) > score(best) ? scene : best));
}

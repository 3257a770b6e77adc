import { type ReactNode, useId, useMemo } from "react";
import { Canvas, useCanvas } from "../canvas/Canvas.tsx";
import { fittedScale } from "../canvas/fitting.ts";
import { layOutGraph } from "../canvas/graph-layout.ts";
import { shorten } from "../controls/format.ts";
import type { Ancestor } from "../engine/replies.ts";
import { NameLink } from "../names/NameLink.tsx";
import { textWidth } from "../types/text-width.ts";

const fontSize = 12;
const height = 24;
const longestLabel = 40;

function layoutsOf(hierarchy: Ancestor[]) {
  const nodes = hierarchy.map(({ name }, index) => {
    const label = shorten(name, longestLabel);
    return { id: `${index}`, name, label, width: textWidth(label, fontSize) + 16, height };
  });
  const edges = hierarchy.flatMap(({ parents }, index) =>
    parents.map((parent) => ({ from: `${index}`, to: `${parent}` })),
  );
  return { upward: layOutGraph(nodes, edges, "BT"), across: layOutGraph(nodes, edges, "LR") };
}

/** Each arrow points to a parent. The graph grows whichever way gives larger text. */
export function ClassGraph({ hierarchy }: { hierarchy: Ancestor[] }): ReactNode {
  const canvas = useCanvas();
  const arrow = useId();
  const { upward, across } = useMemo(() => layoutsOf(hierarchy), [hierarchy]);
  const fitsAcross = fittedScale(across, canvas.viewport) > fittedScale(upward, canvas.viewport);
  const graph = fitsAcross ? across : upward;
  return (
    <Canvas canvas={canvas} label="Class hierarchy" scene={graph}>
      <marker id={arrow} markerWidth={6} markerHeight={6} refX={6} refY={3} orient="auto">
        <path className="class-arrow" d="M0 0L6 3L0 6z" />
      </marker>
      {graph.edges.map(({ path }, index) => (
        <path key={index} className="graph-edge" d={path} markerEnd={`url(#${arrow})`} />
      ))}
      {graph.nodes.map((node, index) => {
        const box = (
          <>
            <title>{node.name}</title>
            <rect width={node.width} height={height} rx={5} />
            <text x={node.width / 2} y={height / 2} fontSize={fontSize}>
              {node.label}
            </text>
          </>
        );
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: it only hears of its link's focus
          <g
            key={node.id}
            className="class-node"
            transform={`translate(${node.x} ${node.y})`}
            onFocus={({ target }) =>
              target.matches(":focus-visible") && canvas.panZoom.bringIntoView(node)
            }
          >
            {index === 0 ? (
              box
            ) : (
              <NameLink kind="class" name={node.name}>
                {box}
              </NameLink>
            )}
          </g>
        );
      })}
    </Canvas>
  );
}

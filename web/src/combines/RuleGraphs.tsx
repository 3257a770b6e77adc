import { type KeyboardEvent, type ReactNode, useMemo } from "react";
import { Canvas, useCanvas } from "../canvas/Canvas.tsx";
import { fittedScale } from "../canvas/fitting.ts";
import type { CombineRule } from "../engine/replies.ts";
import { useExplorer, useExplorerStore } from "../state/context.ts";
import type { Box } from "./cards.ts";
import { classColour } from "./classes.ts";
import { PatternCard, type SpotProps } from "./PatternCard.tsx";
import { type Side, sceneOf, titleHeight } from "./scene.ts";
import { idOf, isSameSpot, type Spot, selectForm, selectSpot, usePart } from "./selection.ts";

const keySteps: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** The keys walk a graph in the order of its text. */
function onKeyDown(event: KeyboardEvent<SVGGElement>): void {
  const step = keySteps[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  const options = [...event.currentTarget.querySelectorAll<SVGGElement>("[role=option]")];
  options[options.indexOf(event.target as SVGGElement) + step]?.focus();
}

interface GraphProps {
  rule: CombineRule;
  side: Side;
  bringIntoView: (box: Box) => void;
}

function Graph({ rule, side, bringIntoView }: GraphProps): ReactNode {
  const store = useExplorerStore();
  const lit = useExplorer((state) => state.litNode);
  const { spot: selected } = usePart();
  const value = selected && rule.nodes[selected.node]?.operands[selected.operand ?? -1]?.value;
  const holdsSelection = side.cards.some(
    ({ index, ports }) => index === selected?.node && (selected.operand ?? -1) < ports.length,
  );

  function propsOf(spot: Spot, box: Box): SpotProps {
    const isSelected = isSameSpot(selected, spot);
    const isFirst = spot.node === side.cards[0]?.index && spot.operand === null;
    return {
      role: "option",
      "aria-selected": isSelected,
      "data-lit": lit === idOf(spot) || undefined,
      tabIndex: (holdsSelection ? isSelected : isFirst) ? 0 : -1,
      onClick(event) {
        event.stopPropagation();
        selectSpot(store, rule, spot);
      },
      onFocus({ currentTarget }) {
        if (!currentTarget.matches(":focus-visible")) return;
        selectSpot(store, rule, spot);
        bringIntoView({ ...box, x: side.x + box.x, y: side.y + box.y });
      },
    };
  }

  return (
    <g transform={`translate(${side.x} ${side.y})`}>
      <text className="side-title" x={side.width / 2} y={titleHeight / 3}>
        {side.title}
      </text>
      {side.wires.map(({ path, from: { operand } }, index) => (
        <path key={index} className="wire" d={path} data-class={classColour(operand.typeClass)} />
      ))}
      {side.cards.length > 0 && (
        <g role="listbox" aria-label={`${side.title} graph`} onKeyDown={onKeyDown}>
          {side.cards.map((card) => (
            <PatternCard
              key={card.index}
              card={card}
              markedValue={value || null}
              propsOf={propsOf}
            />
          ))}
        </g>
      )}
    </g>
  );
}

export default function RuleGraphs({ rule }: { rule: CombineRule }): ReactNode {
  const store = useExplorerStore();
  const canvas = useCanvas();
  const [wide, stacked] = useMemo(() => [sceneOf(rule, false), sceneOf(rule, true)], [rule]);
  const clearGain = 1.2;
  const scene =
    fittedScale(stacked, canvas.viewport) > clearGain * fittedScale(wide, canvas.viewport)
      ? stacked
      : wide;
  const [match, apply] = scene.sides;

  return (
    <Canvas
      canvas={canvas}
      label={`Graphs of ${rule.name}`}
      scene={scene}
      onBackgroundClick={() => selectForm(store, rule.form)}
    >
      {scene.sides.map((side) => (
        <Graph
          key={side.title}
          rule={rule}
          side={side}
          bringIntoView={canvas.panZoom.bringIntoView}
        />
      ))}
      {match && apply && !scene.isStacked && (
        <path
          className="graph-edge"
          d={`M${(match.width + apply.x) / 2 - 12} ${titleHeight / 3}h24m-6 -5l6 5l-6 5`}
        />
      )}
    </Canvas>
  );
}

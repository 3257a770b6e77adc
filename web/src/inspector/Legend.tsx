import type { ReactNode } from "react";
import type { NodeKind, TypeFamily } from "../engine/replies.ts";
import { paletteKeys } from "../palette/keys.ts";
import { CardShape } from "../trees/CardShape.tsx";
import { kinds } from "../trees/kinds.ts";
import { familyNames } from "../types/chips.ts";
import { InlineTypeChip } from "../types/TypeChip.tsx";
import { textWidth } from "../types/text-width.ts";

const fontSize = 11;
const height = 20;

function KindSample({ kind }: { kind: NodeKind }): ReactNode {
  const { name } = kinds[kind];
  const width = textWidth(name, fontSize) + 16;
  return (
    <svg width={width + 2} height={height + 2} role="img" aria-label={name}>
      <g className="card" data-kind={kind} transform="translate(1 1)">
        <CardShape kind={kind} width={width} height={height} />
        <text className="card-label" x={width / 2} y={height / 2} dy="0.35em" fontSize={fontSize}>
          {name}
        </text>
      </g>
    </svg>
  );
}

export function Legend(): ReactNode {
  return (
    <details className="legend">
      <summary>Legend and keys</summary>
      <div className="type-row">
        {(Object.keys(kinds) as NodeKind[]).map((kind) => (
          <KindSample key={kind} kind={kind} />
        ))}
      </div>
      <div className="type-row">
        {(Object.keys(familyNames) as TypeFamily[]).map((family) => (
          <InlineTypeChip
            key={family}
            chip={{ text: familyNames[family], family, folded: false }}
          />
        ))}
      </div>
      <p>
        <kbd>/</kbd> searches, and <kbd>{paletteKeys}</kbd> goes to any name. In the list,{" "}
        <kbd>↑</kbd> <kbd>↓</kbd> pick a pattern and <kbd>←</kbd> <kbd>→</kbd> a form.
      </p>
      <p>
        In a tree, the arrows move between nodes, <kbd>Enter</kbd> opens a folded set, <kbd>+</kbd>{" "}
        <kbd>-</kbd> zoom and <kbd>0</kbd> fits.
      </p>
      <p>A badge on a node marks a fault (!), a type that nothing decided (?) or a remark (i).</p>
    </details>
  );
}

import type { ReactNode } from "react";
import { useExplorer } from "../state/context.ts";
import { formatRoute, routeTo } from "../state/route.ts";

const descriptions = [
  { name: "arm_neon", item: "vmlal_lane_s16", holds: "The vector intrinsics" },
  { name: "arm_fp16", item: "", holds: "The scalar half-precision intrinsics" },
  { name: "arm_bf16", item: "", holds: "NEON’s classes alone, for definitions of your own" },
];

/** Leads from a description that has no NEON intrinsics to Clang's. */
export function Offer(): ReactNode {
  const target = useExplorer((state) => state.route.target);
  return (
    <div className="centred">
      <nav className="neon-offer" aria-label="NEON descriptions">
        <p className="muted">{target} defines no NEON intrinsics. Open one of Clang’s files:</p>
        {descriptions
          .filter(({ name }) => name !== target)
          .map(({ name, item, holds }) => (
            <a
              key={name}
              className="menu-item"
              href={formatRoute(routeTo(name, { view: "neon", item }))}
            >
              <code>{name}.td</code>
              <small>{holds}</small>
            </a>
          ))}
      </nav>
    </div>
  );
}

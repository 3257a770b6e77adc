import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import type { CombineOrder, CombineRule } from "../engine/replies.ts";
import { lightNode } from "../state/actions.ts";
import { useExplorerStore } from "../state/context.ts";
import { selectForm } from "./selection.ts";

function Swapped({ order, rule }: { order: CombineOrder; rule: CombineRule }): ReactNode {
  const store = useExplorerStore();
  const { swapped, swappedIn } = order;
  if (swappedIn === null) {
    return (
      <span className="order-missed">
        <Icon name="close" /> misses <code>{swapped}</code>
      </span>
    );
  }
  const hasCode = rule.nodes.some(({ kind }) => kind === "code");
  return (
    <span>
      <Icon name="check" /> matches <code>{swapped}</code>
      {swappedIn === rule.form ? (
        hasCode && <span className="muted">if its C++ does</span>
      ) : (
        <button type="button" onClick={() => selectForm(store, swappedIn)}>
          in form {swappedIn + 1}
        </button>
      )}
    </span>
  );
}

/** Which orders of each commutative instruction's inputs the rule covers. */
export function OperandOrders({ rule }: { rule: CombineRule }): ReactNode {
  const store = useExplorerStore();
  if (!rule.nodes.some(({ order }) => order)) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section className="operand-orders" aria-label="Operand orders" tabIndex={0}>
      <h3>
        Operand orders <span className="muted">A rule is never commuted for you.</span>
      </h3>
      <ul>
        {rule.nodes.map(
          ({ order }, node) =>
            order && (
              <li
                key={node}
                onPointerEnter={() => lightNode(store, node)}
                onPointerLeave={() => lightNode(store, null)}
              >
                <span>
                  <Icon name="check" /> matches <code>{order.written}</code>
                </span>
                <Swapped order={order} rule={rule} />
              </li>
            ),
        )}
      </ul>
    </section>
  );
}

import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import type { CombineOrder, CombineRule } from "../engine/replies.ts";
import { useExplorerStore } from "../state/context.ts";
import { selectForm } from "./selection.ts";
import { useLighting } from "./use-lighting.ts";

interface OrderProps {
  order: CombineOrder;
  rule: CombineRule;
}

function Swapped({ order, rule }: OrderProps): ReactNode {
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

function Orders({ node, ...props }: OrderProps & { node: number }): ReactNode {
  return (
    <li {...useLighting(node)}>
      <span>
        <Icon name="check" /> matches <code>{props.order.written}</code>
      </span>
      <Swapped {...props} />
    </li>
  );
}

/** Which orders of each commutative instruction's inputs the rule covers. */
export function OperandOrders({ rule }: { rule: CombineRule }): ReactNode {
  if (!rule.nodes.some(({ order }) => order)) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section className="operand-orders" aria-label="Operand orders" tabIndex={0}>
      <h3>
        Operand orders <span className="muted">A rule is never commuted for you.</span>
      </h3>
      <ul>
        {rule.nodes.map(
          ({ order }, node) => order && <Orders key={node} {...{ order, rule, node }} />,
        )}
      </ul>
    </section>
  );
}

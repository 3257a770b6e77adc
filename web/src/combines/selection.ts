// What is picked within a rule. The route's `part` holds it as `FORM.NODE.OPERAND`, counting from 1.
import type { CombineRule } from "../engine/replies.ts";
import { navigate, reveal } from "../state/actions.ts";
import { useExplorer } from "../state/context.ts";
import type { ExplorerStore } from "../state/store.ts";

/** A node, or one of its operands. */
export interface Spot {
  node: number;
  operand: number | null;
}

export function usePart(): { form: number; spot: Spot | null } {
  const [form, node, operand] = useExplorer((state) => state.route.part)
    .split(".")
    .map((text) => (/^[1-9]\d{0,5}$/.test(text) ? Number(text) - 1 : undefined));
  return { form: form ?? 0, spot: node === undefined ? null : { node, operand: operand ?? null } };
}

export function isSameSpot(a: Spot | null, b: Spot | null): boolean {
  return a !== null && a.node === b?.node && a.operand === b.operand;
}

/** For the store's `litNode`. A whole node goes by its position, as in the links of a reason. */
export function idOf({ node, operand }: Spot): number {
  const mostOperands = 4096;
  return operand === null ? node : (node + 1) * mostOperands + operand;
}

export function selectForm(store: ExplorerStore, form: number): void {
  navigate(store, { part: form === 0 ? "" : String(form + 1) }, "replace");
}

export function selectSpot(store: ExplorerStore, rule: CombineRule, spot: Spot): void {
  const positions = [rule.form, spot.node, spot.operand].filter((each) => each !== null);
  const part = positions.map((each) => each + 1).join(".");
  navigate(store, { item: rule.name, part }, "replace");
  const node = rule.nodes[spot.node];
  const place = (node?.operands[spot.operand ?? -1] ?? node)?.place;
  if (place) reveal(store, { place, marked: true });
}

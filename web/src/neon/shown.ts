// The intrinsic on show. Two panes draw it, and each key in the editor asks for it again.
import { createStore, type StoreApi } from "zustand/vanilla";
import type { Diagnostic, NeonIntrinsic, TreeNode } from "../engine/replies.ts";
import { nodesOf, type Trees } from "../state/nodes.ts";
import type { ExplorerStore } from "../state/store.ts";

export interface Shown {
  /** The route's item, for which it stands. */
  item: string;
  /** Null if the item has never named one. */
  intrinsic: NeonIntrinsic | null;
  /** An edit has done away with its definition, so this is its last state. */
  isGone: boolean;
  /** The error to be read with it. */
  problem: Diagnostic | undefined;
}

const shownByExplorer = new WeakMap<ExplorerStore, StoreApi<Shown | null>>();

export function shownIn(store: ExplorerStore): StoreApi<Shown | null> {
  const shown = shownByExplorer.get(store) ?? createStore<Shown | null>(() => null);
  shownByExplorer.set(store, shown);
  return shown;
}

export function treesOf({ tree }: NeonIntrinsic): Trees {
  return { source: tree, result: null };
}

/** `part` is the route's. */
export function pickedNode(intrinsic: NeonIntrinsic, part: string): TreeNode | undefined {
  return nodesOf(treesOf(intrinsic)).find(({ id }) => id === part)?.node;
}

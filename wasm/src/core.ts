import instantiate from "../generated/core.js";
import { type Input, Workspace } from "./workspace.ts";

/** One WebAssembly instance. Its workspaces share its memory, which never shrinks. */
export interface Core {
  /** Reads a description and builds its records. */
  open(input: Input): Workspace;
}

export async function loadCore(): Promise<Core> {
  const module = await instantiate();
  return { open: (input) => new Workspace(module, input) };
}

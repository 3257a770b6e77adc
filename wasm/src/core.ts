import instantiate from "../generated/core.js";
import { type Input, openWorkspace, type Workspace } from "./workspace.ts";

/** One WebAssembly instance. Its workspaces share its memory, which never shrinks. */
export interface Core {
  /** Reads a description and builds its records. */
  open(input: Input): Workspace;
}

/** Takes the imports of `core.wasm`, and returns a `WebAssembly.Instance` of it. */
export type Instantiator<Imports> = (imports: Imports) => object;

/** Fetches and compiles `core.wasm`, unless the caller has done so and can instantiate it. */
export async function loadCore<Imports>(instantiator?: Instantiator<Imports>): Promise<Core> {
  const module = await instantiate(
    instantiator && {
      instantiateWasm: (imports: Imports, receive: (instance: object) => void) =>
        receive(instantiator(imports)),
    },
  );
  return { open: (input) => openWorkspace(module, input) };
}

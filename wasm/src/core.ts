import instantiate from "../generated/core.js";
import type { FoundDescription } from "../generated/replies.js";
import { type FileReader, type Input, openWorkspace, type Workspace } from "./workspace.ts";

/** Documented in core/workspace/discovery/discovery.h. */
export interface FileListing {
  paths: readonly string[];
  root?: string;
  includeDirs?: readonly string[];
  readFile: FileReader;
}

/** One WebAssembly instance. Its workspaces share its memory, which never shrinks. */
export interface Core {
  /** Reads a description and builds its records. */
  open(input: Input): Workspace;
  /** Finds the top-level descriptions among some files, the likeliest to be wanted first. */
  discover(listing: FileListing): FoundDescription[];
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
  return {
    open: (input) => openWorkspace(module, input),
    discover: ({ paths, root = "", includeDirs = [], readFile }) =>
      JSON.parse(module.discover(paths, root, includeDirs, readFile)),
  };
}

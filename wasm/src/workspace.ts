import type { MainModule } from "../generated/core.js";
import type { Progress, Queries } from "../generated/replies.js";

/** Returns a file's bytes, or `undefined` if there is no such file. */
export type FileReader = (path: string) => Uint8Array | undefined;

/** Takes the next part of some UTF-8 text. A chunk may end inside a character. */
export type ChunkListener = (chunk: Uint8Array) => void;

/** No callback may throw: the core cannot unwind, and would be left half way through a change. */
export interface Input {
  mainFile: string;
  includeDirs?: readonly string[];
  defines?: readonly string[];
  readFile: FileReader;
  onProgress?: (progress: Progress) => void;
}

/** The queries are documented in the headers that core/workspace/all_queries.h lists. */
export interface Workspace extends Queries {
  /** Frees the workspace's memory, which garbage collection does not. */
  close(): void;
}

export function openWorkspace(module: MainModule, input: Input): Workspace {
  const { mainFile, includeDirs = [], defines = [], readFile, onProgress } = input;
  const handle = new module.Workspace(mainFile, includeDirs, defines, readFile, (json) =>
    onProgress?.(JSON.parse(json)),
  );
  const queries = Object.entries<(...args: unknown[]) => string>(Object.getPrototypeOf(handle)).map(
    ([name, method]) => [name, (...args: unknown[]) => JSON.parse(method.apply(handle, args))],
  );
  return { ...Object.fromEntries(queries), close: () => handle.delete() };
}

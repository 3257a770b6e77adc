import type { Workspace } from "../../../wasm/src/index.ts";

/**
 * The core knows a file by the path that its `include` spells, as in `Foo/../Common/Base.td`, and
 * the page by its plain path. `spellings` gives the first for the second, where they differ.
 */
export function withPlainPaths(
  workspace: Workspace,
  spellings: ReadonlyMap<string, string>,
): Workspace {
  if (spellings.size === 0) return workspace;
  const toCore: ReadonlyMap<unknown, string> = spellings;
  const toPage = new Map<unknown, string>([...spellings].map(([plain, path]) => [path, plain]));
  const methods = Object.entries(workspace).map(([name, method]) => [
    name,
    (...args: unknown[]): unknown => {
      const reply = method(...args.map((arg) => toCore.get(arg) ?? arg)) ?? null;
      return JSON.parse(JSON.stringify(reply), (_key, value) => toPage.get(value) ?? value);
    },
  ]);
  return Object.fromEntries(methods);
}

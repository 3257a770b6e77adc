import { existsSync, readFileSync } from "node:fs";

const args = process.argv.slice(2);

/** The API's input for this process's arguments, which are `-I DIR`… and then a file. */
export const input = {
  mainFile: args.at(-1),
  includeDirs: args.slice(0, -1).filter((arg) => arg !== "-I"),
  readFile: (path) => (existsSync(path) ? readFileSync(path) : undefined),
};

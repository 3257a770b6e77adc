import { existsSync } from "node:fs";
import { join } from "node:path";
import { llvmSourceDir } from "../../../scripts/lib/paths.js";
import { includedFiles } from "./mutations.js";
import { targets } from "./targets.js";

/** LLVM's build gives the combiner backend `NAMEGISel.td` where that includes the main file. */
function withCombiners({ name, folder, input }) {
  const outer = `${name}GISel.td`;
  const isOuter =
    existsSync(join(llvmSourceDir, folder, outer)) &&
    includedFiles(folder, outer).some(({ file }) => file === `${name}.td`);
  const main = isOuter ? outer : `${name}.td`;
  const combiners = includedFiles(folder, main).flatMap(({ text }) =>
    Array.from(text.matchAll(/^def (\w+)\s*: GICombiner</gm), ([, combiner]) => combiner),
  );
  return { name, input: input.with(-1, `${folder}/${main}`), combiners: combiners.join(",") };
}

export const targetsWithCombiners = targets.map(withCombiners).filter(({ combiners }) => combiners);

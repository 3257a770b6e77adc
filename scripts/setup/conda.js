import { rmdirSync } from "node:fs";
import { join } from "node:path";
import { ensureOutput } from "../lib/output.js";
import { cacheDir } from "../lib/paths.js";
import { findProgram, run, ScriptError } from "../lib/process.js";

/**
 * Installs conda-forge packages in a prefix named after the first of them.
 * @param {string} tool What the user may put on PATH instead.
 * @param {[string, ...string[]]} packages
 */
export async function ensureCondaPrefix(tool, ...packages) {
  const folder = join(cacheDir, packages[0].replace("=", "-"));
  const title = `Installing ${packages.join(" ")} from conda-forge`;
  await ensureOutput({ folder, inputs: packages, title }, async () => {
    const client = ["micromamba", "mamba", "conda"].find(findProgram);
    if (!client) {
      throw new ScriptError(
        `put ${tool} on PATH, or install micromamba (https://mamba.readthedocs.io), ` +
          "with which tdlens fetches it",
      );
    }
    // Conda clients make the folder themselves, and refuse one that they did not make.
    rmdirSync(folder);
    const channel = ["--override-channels", "--channel", "conda-forge"];
    await run(client, ["create", "--yes", "--prefix", folder, ...channel, ...packages]);
  });
  return folder;
}

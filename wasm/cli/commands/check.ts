import { loadCore } from "tdlens";
import { inputOptions, parseInput } from "../arguments.ts";
import type { Command } from "../command.ts";
import { hasErrors, printDiagnostics } from "../diagnostics.ts";
import { resolveInput } from "../input.ts";
import { exitCode, print } from "../output.ts";

/** Unlike a report, it goes on to the patterns after an error in the records. */
export const check: Command = {
  usage: [["check INPUT", "report every error and warning"]],
  options: [...inputOptions, "--json"],
  async run(args) {
    const input = resolveInput(parseInput(args), { withCombiners: true });
    const workspace = (await loadCore()).open(input);
    workspace.check();
    const diagnostics = workspace.diagnostics();
    if (args.options.has("--json")) print(`${JSON.stringify(diagnostics)}\n`);
    else printDiagnostics(diagnostics);
    return hasErrors(diagnostics) ? exitCode.failure : exitCode.success;
  },
};

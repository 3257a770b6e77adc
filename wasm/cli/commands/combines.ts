import { loadCore } from "tdlens";
import { inputOptions, parseInput, UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import { hasErrors, printDiagnostics } from "../diagnostics.ts";
import { resolveInput } from "../input.ts";
import { exitCode, print } from "../output.ts";

export const combines: Command = {
  usage: [["combines INPUT --combiners A,B", "print the rules of GlobalISel combiners"]],
  options: [...inputOptions, "--json", "--combiners"],
  async run(args) {
    const names = args.options.get("--combiners")?.join(",");
    if (!names) throw new UsageError("`combines` needs `--combiners NAME`");
    const input = resolveInput(parseInput(args), { withCombiners: true });
    const workspace = (await loadCore()).open(input);
    const diagnostics = workspace.diagnostics();
    if (!hasErrors(diagnostics)) {
      diagnostics.push(...workspace.printCombiners(names, args.options.has("--json"), print));
    }
    printDiagnostics(diagnostics);
    return hasErrors(diagnostics) ? exitCode.failure : exitCode.success;
  },
};

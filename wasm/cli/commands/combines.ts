import { loadCore } from "tdlens";
import { inputOptions, parseInput, UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import { hasErrors, printDiagnostics } from "../diagnostics.ts";
import { resolveInput } from "../input.ts";
import { exitCode, print } from "../output.ts";

/** The run is so short that most of what V8 would optimise is over before the new code is ready. */
async function optimiseOnlyHottestCode(): Promise<void> {
  (await import("node:v8")).setFlagsFromString("--wasm-tiering-budget=30000000");
}

export const combines: Command = {
  usage: [["combines INPUT --combiners A,B", "print the rules of GlobalISel combiners"]],
  options: [...inputOptions, "--json", "--combiners"],
  async run(args) {
    const names = args.options.get("--combiners")?.join(",");
    if (!names) throw new UsageError("`combines` needs `--combiners NAME`");
    const input = resolveInput(parseInput(args), { withCombiners: true });
    await optimiseOnlyHottestCode();
    const workspace = (await loadCore()).open(input);
    const diagnostics = workspace.diagnostics();
    if (!hasErrors(diagnostics)) {
      diagnostics.push(...workspace.printCombiners(names, args.options.has("--json"), print));
    }
    printDiagnostics(diagnostics);
    return hasErrors(diagnostics) ? exitCode.failure : exitCode.success;
  },
};

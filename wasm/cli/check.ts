import { loadCore } from "tdlens";
import type { InputOptions } from "./arguments.ts";
import { hasErrors, printDiagnostics } from "./diagnostics.ts";
import { resolveInput } from "./input.ts";
import { exitCode, print } from "./output.ts";

/** Unlike a report, it goes on to the patterns after an error in the records. */
export async function runCheck(json: boolean, options: InputOptions): Promise<number> {
  const input = resolveInput(options);
  const workspace = (await loadCore()).open(input);
  workspace.check();
  const diagnostics = workspace.diagnostics();
  if (json) print(`${JSON.stringify(diagnostics)}\n`);
  else printDiagnostics(diagnostics);
  return hasErrors(diagnostics) ? exitCode.failure : exitCode.success;
}

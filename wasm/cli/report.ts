import { type Diagnostic, loadCore, type Workspace } from "tdlens";
import { type Arguments, parseInput } from "./arguments.ts";
import { hasErrors, printDiagnostics } from "./diagnostics.ts";
import { resolveInput } from "./input.ts";
import { exitCode } from "./output.ts";

export interface Reporter {
  /** Runs the stages after the records, so that their errors are known before any output. */
  build?(workspace: Workspace): void;
  /** Returns any errors that only making the report could find. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most reports can find none
  print(workspace: Workspace, json: boolean): Diagnostic[] | void;
}

/** What `tdlens emit` can print. */
export interface Emitter extends Reporter {
  purpose: string;
}

/** Prints the input's diagnostics and, unless one is an error, the report. */
export async function runReport(reporter: Reporter, args: Arguments): Promise<number> {
  const input = resolveInput(parseInput(args));
  const workspace = (await loadCore()).open(input);

  let shown = 0;
  const showDiagnostics = () => {
    const diagnostics = workspace.diagnostics();
    printDiagnostics(diagnostics.slice(shown));
    shown = diagnostics.length;
    return hasErrors(diagnostics);
  };

  if (showDiagnostics()) return exitCode.failure;
  reporter.build?.(workspace);
  if (showDiagnostics()) return exitCode.failure;
  const errors = reporter.print(workspace, args.options.has("--json")) ?? [];
  printDiagnostics(errors);
  return showDiagnostics() || errors.length > 0 ? exitCode.failure : exitCode.success;
}

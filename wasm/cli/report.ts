import { type InstructionFlags, loadCore, type Workspace } from "tdlens";
import type { InputOptions, Report } from "./arguments.ts";
import { hasErrors, printDiagnostics } from "./diagnostics.ts";
import { resolveInput } from "./input.ts";
import { exitCode, print } from "./output.ts";

interface Reporter {
  /** Runs the stages after the records, so that their errors are known before any output. */
  build?(workspace: Workspace): void;
  print(workspace: Workspace, json: boolean): void;
}

function formatFlags(instruction: InstructionFlags): string {
  const flags = (["mayLoad", "mayStore", "hasSideEffects"] as const).filter(
    (flag) => instruction[flag],
  );
  return `${[`${instruction.name}:`, ...flags].join(" ")}\n`;
}

const reporters: Record<Report, Reporter> = {
  records: {
    print: (workspace, json) => workspace.printRecords(json, print),
  },
  patterns: {
    build: (workspace) => workspace.buildPatterns(),
    print: (workspace, json) => workspace.printPatterns(json, print),
  },
  "pattern-count": {
    build: (workspace) => workspace.buildPatterns(),
    print: (workspace) => print(`${workspace.countPatterns()}\n`),
  },
  "instruction-flags": {
    build: (workspace) => workspace.buildPatterns(),
    print(workspace, json) {
      const instructions = workspace.instructionFlags();
      print(json ? `${JSON.stringify(instructions)}\n` : instructions.map(formatFlags).join(""));
    },
  },
  "vt-lists": {
    build: (workspace) => workspace.buildTarget(),
    print: (workspace) => print(workspace.vtLists()),
  },
};

/** Prints the input's diagnostics and, unless one is an error, the report. */
export async function runReport(report: Report, json: boolean, options: InputOptions) {
  const input = resolveInput(options);
  const workspace = (await loadCore()).open(input);

  let shown = 0;
  const showDiagnostics = () => {
    const diagnostics = workspace.diagnostics();
    printDiagnostics(diagnostics.slice(shown));
    shown = diagnostics.length;
    return hasErrors(diagnostics);
  };

  const reporter = reporters[report];
  if (showDiagnostics()) return exitCode.failure;
  reporter.build?.(workspace);
  if (showDiagnostics()) return exitCode.failure;
  reporter.print(workspace, json);
  return showDiagnostics() ? exitCode.failure : exitCode.success;
}

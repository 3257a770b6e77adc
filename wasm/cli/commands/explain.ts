import { loadCore, type Workspace } from "tdlens";
import { inputOptions, parseInput, UsageError } from "../arguments.ts";
import type { Command } from "../command.ts";
import { printDiagnostics } from "../diagnostics.ts";
import { explainCombineRule } from "../explain/combine-rule.ts";
import type { Explained, Subject } from "../explain/explainer.ts";
import { explainNeonIntrinsic } from "../explain/neon-intrinsic.ts";
import { explainPattern } from "../explain/pattern.ts";
import { resolveInput } from "../input.ts";
import { exitCode, print, printFailure } from "../output.ts";

/** A file may be named by any end of its path that no other file has. */
function findFile(workspace: Workspace, name: string): string {
  const { files } = workspace.summary();
  if (files.includes(name)) return name;
  const ending = `/${name.replace(/^(\.\/)+/, "")}`;
  const [file, ...others] = files.filter((path) => `/${path}`.endsWith(ending));
  if (!file) throw new UsageError(`the input does not include a file \`${name}\``);
  if (others.length > 0) {
    throw new UsageError(`\`${name}\` could be any of ${[file, ...others].join(", ")}`);
  }
  return file;
}

function parseSubject(workspace: Workspace, name: string): Subject {
  const [, path, number] = /^(.+):(\d+)$/s.exec(name) ?? [];
  if (!path || workspace.pattern(name)) return { name, at: null };
  const [file, line] = [findFile(workspace, path), Number(number)];
  const text = workspace.fileText(file)?.split("\n")[line - 1] ?? "";
  return {
    name,
    at: { file, line, columns: [...text.matchAll(/\S+/g)].map(({ index }) => index + 1) },
  };
}

function explainAny(workspace: Workspace, subject: Subject): Explained | null {
  return (
    explainNeonIntrinsic(workspace, subject) ??
    explainCombineRule(workspace, subject) ??
    explainPattern(workspace, subject)
  );
}

/** Explains its subject even if that, or something else in the input, has an error. */
export const explain: Command = {
  usage: [["explain INPUT NAME|FILE:LINE", "say why each node has its type"]],
  options: [...inputOptions, "--json"],
  async run(args) {
    const name = args.words.pop();
    if (name === undefined || (args.words.length === 0 && !args.options.has("--target"))) {
      throw new UsageError("`explain` needs an input and then a pattern's name or `FILE:LINE`");
    }
    const input = resolveInput(parseInput(args), { withCombiners: true });
    const workspace = (await loadCore()).open(input);
    workspace.check();
    const errors = workspace.diagnostics().filter(({ severity }) => severity === "error");
    printDiagnostics(errors);
    if (workspace.summary().files.length === 0) return exitCode.failure;

    const explained = explainAny(workspace, parseSubject(workspace, name));
    if (!explained) {
      printFailure(`there is no pattern, combine rule or intrinsic \`${name}\``);
      return errors.length > 0 ? exitCode.failure : exitCode.usage;
    }
    printDiagnostics(explained.diagnostics.filter(({ severity }) => severity !== "error"));
    print(args.options.has("--json") ? `${JSON.stringify(explained.data)}\n` : explained.text);
    return errors.length > 0 ? exitCode.failure : exitCode.success;
  },
};

export class UsageError extends Error {}

export interface InputOptions {
  description: { file: string } | { target: string };
  includeDirs: string[];
  defines: string[];
}

export type Report = "records" | "patterns" | "pattern-count" | "instruction-flags" | "vt-lists";

export type Command =
  | { name: "help" | "version" }
  | { name: "explain"; subject: string; json: boolean; input: InputOptions }
  | { name: "serve"; port: number }
  | { name: "check"; json: boolean; input: InputOptions }
  | { name: "report"; report: Report; json: boolean; input: InputOptions };

const defaultPort = 8022;

export const usage = `Usage:
  tdlens [serve] [--port N]      serve the explorer on this computer (port ${defaultPort})
  tdlens records INPUT           print the records, as llvm-tblgen --print-records does
  tdlens patterns INPUT          print each pattern with its types
  tdlens patterns INPUT --count  print the number of distinct patterns
  tdlens patterns INPUT --flags  print each instruction's mayLoad, mayStore and hasSideEffects
  tdlens check INPUT             report every error and warning
  tdlens explain INPUT PATTERN   say why each node has its type; PATTERN is NAME or FILE:LINE
  tdlens emit vt-lists INPUT     print the VTLists table of -gen-register-info

INPUT is FILE.td or --target NAME, with any of:
  -I DIR         look for included files in DIR
  -D NAME        define a macro for the preprocessor

Options:
  --json         print the result as JSON
  -h, --help     print this text
  --version      print the version
`;

const switches = ["--json", "--count", "--flags", "--help", "-h", "--version"];
const inputOptions = ["-I", "-D", "--target"];

/** The words of a command line, and the values given to each option. */
interface Arguments {
  words: string[];
  options: Map<string, string[]>;
}

function split(argv: string[]): Arguments {
  const words: string[] = [];
  const options = new Map<string, string[]>();
  const add = (name: string, value: string) =>
    options.set(name, [...(options.get(name) ?? []), value]);
  const rest = [...argv];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, name, attached] =
      /^(-[ID])(?:=?(.+))?$/s.exec(arg) ?? /^(--target|--port)(?:=(.*))?$/s.exec(arg) ?? [];
    if (name) {
      // A missing macro name is the input's error, as it is for llvm-tblgen; the core reports it.
      const value = attached ?? rest.shift() ?? (name === "-D" ? "" : undefined);
      if (value === undefined) throw new UsageError(`\`${name}\` needs a value`);
      add(name, value);
    } else if (switches.includes(arg)) add(arg, "");
    else if (arg === "--") words.push(...rest.splice(0));
    else if (arg.startsWith("-")) throw new UsageError(`unknown option \`${arg}\``);
    else words.push(arg);
  }
  return { words, options };
}

function allowOnly({ options }: Arguments, command: string, allowed: string[]): void {
  const stray = [...options.keys()].find((name) => !allowed.includes(name));
  if (stray) throw new UsageError(`\`${command}\` does not take \`${stray}\``);
}

function parseInput({ words, options }: Arguments): InputOptions {
  const [description, ...others] = [
    ...words.map((file) => ({ file })),
    ...(options.get("--target") ?? []).map((target) => ({ target })),
  ];
  if (!description) throw new UsageError("no input: give a `.td` file or `--target NAME`");
  if (others.length > 0) throw new UsageError("give one input: a `.td` file or `--target NAME`");
  return { description, includeDirs: options.get("-I") ?? [], defines: options.get("-D") ?? [] };
}

function parseServe(args: Arguments): Command {
  allowOnly(args, "serve", ["--port"]);
  if (args.words.length > 0) throw new UsageError("`serve` cannot open a folder");
  const port = args.options.get("--port")?.at(-1) ?? String(defaultPort);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new UsageError(`\`--port\` takes a number up to 65535, given \`${port}\``);
  }
  return { name: "serve", port: Number(port) };
}

function parseExplain(args: Arguments): Command {
  allowOnly(args, "explain", [...inputOptions, "--json"]);
  const subject = args.words.pop();
  if (subject === undefined || (args.words.length === 0 && !args.options.has("--target"))) {
    throw new UsageError("`explain` needs an input and then a pattern's name or `FILE:LINE`");
  }
  return { name: "explain", subject, json: args.options.has("--json"), input: parseInput(args) };
}

function parsePatternReport({ options }: Arguments): Report {
  if (options.has("--count") && options.has("--flags")) {
    throw new UsageError("give either `--count` or `--flags`");
  }
  if (options.has("--count")) return "pattern-count";
  return options.has("--flags") ? "instruction-flags" : "patterns";
}

export function parseCommand(argv: string[]): Command {
  const args = split(argv);
  if (args.options.has("--help") || args.options.has("-h")) return { name: "help" };
  if (args.options.has("--version")) return { name: "version" };

  const reporting = (report: Report): Command => ({
    name: "report",
    report,
    json: args.options.has("--json"),
    input: parseInput(args),
  });
  const command = args.words.shift() ?? "serve";
  switch (command) {
    case "serve":
      return parseServe(args);
    case "records":
      allowOnly(args, command, [...inputOptions, "--json"]);
      return reporting("records");
    case "patterns":
      allowOnly(args, command, [...inputOptions, "--json", "--count", "--flags"]);
      return reporting(parsePatternReport(args));
    case "check":
      allowOnly(args, command, [...inputOptions, "--json"]);
      return { name: "check", json: args.options.has("--json"), input: parseInput(args) };
    case "explain":
      return parseExplain(args);
    case "emit":
      allowOnly(args, command, inputOptions);
      if (args.words.shift() !== "vt-lists") throw new UsageError("`emit` can print `vt-lists`");
      return reporting("vt-lists");
    default:
      throw new UsageError(`unknown command \`${command}\``);
  }
}

export class UsageError extends Error {}

export interface InputOptions {
  description: { file: string } | { target: string };
  includeDirs: string[];
  defines: string[];
}

const switches = ["--json", "--count", "--flags", "--help", "-h", "--version"];
export const inputOptions = ["-I", "-D", "--target"];

/** The words of a command line, and the values given to each option. */
export interface Arguments {
  words: string[];
  options: Map<string, string[]>;
}

export function splitArguments(argv: string[]): Arguments {
  const words: string[] = [];
  const options = new Map<string, string[]>();
  const add = (name: string, value: string) =>
    options.set(name, [...(options.get(name) ?? []), value]);
  const rest = [...argv];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, name, attached] =
      /^(-[ID])(?:=?(.+))?$/s.exec(arg) ??
      /^(--target|--port|--combiners)(?:=(.*))?$/s.exec(arg) ??
      [];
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

export function parseInput({ words, options }: Arguments): InputOptions {
  const [description, ...others] = [
    ...words.map((file) => ({ file })),
    ...(options.get("--target") ?? []).map((target) => ({ target })),
  ];
  if (!description) throw new UsageError("no input: give a `.td` file or `--target NAME`");
  if (others.length > 0) throw new UsageError("give one input: a `.td` file or `--target NAME`");
  return { description, includeDirs: options.get("-I") ?? [], defines: options.get("-D") ?? [] };
}

// Reads the output of `-gen-global-isel-combiner`, and follows its table to each rule.

/** The text of each C++ function that a table calls, by its enumerator. */
function functionsIn(output) {
  const cases = output.matchAll(
    /^ {2}case (GICXX\w+_GICombiner\d+): ?\{\n {4}(.*?)\n(?: {4}(?:return true|llvm_unreachable\("GICombiner\d+ should have returned"\));\n)? {2}\}\n(?= {2}(?:case |\}\n))/gms,
  );
  return new Map(Array.from(cases, ([, name, code]) => [name, code.replaceAll("\n    ", "\n")]));
}

/** Numbers of more than a byte are spelled out beside their encoding. */
function wordsOf(line) {
  return line
    .replace(/\/\* (\d+)\(\*\/.*?\/\*\)\*\//g, "$1")
    .replace(/\/\*.*?\*\/|\/\/.*/g, "")
    .replace(/GIMT_Encode\d\((.*?)\)/g, "$1")
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean);
}

/** The table stores these unsigned: the position of the argument, and its bits. */
const signedArguments = {
  GIM_CheckConstantInt8: [[2, 8]],
  GIM_CheckConstantInt: [[2, 64]],
  GIM_CheckLiteralInt: [[2, 64]],
  GIM_RecordRegType: [[2, 8]],
  GIR_MakeTempReg: [[1, 8]],
  GIR_BuildConstant: [[1, 64]],
  GIR_AddImm8: [[1, 8]],
  GIR_AddImm: [[1, 64]],
  GIR_AddCImm: [
    [1, 8],
    [2, 64],
  ],
};

function stepOf([opcode, ...values], functions) {
  for (const [position, bits] of signedArguments[opcode] ?? []) {
    const [, digits] = /^(\d+)u?$/.exec(values[position]) ?? [];
    if (digits) values[position] = String(BigInt.asIntN(bits, BigInt(digits)));
  }
  return [opcode, ...values.map((value) => functions.get(value) ?? value)].join(", ");
}

/** `lines` are those of one table. A block lasts until the label at which its failure lands. */
function flatten(lines, functions) {
  const programs = [];
  const blocks = [];
  const checksAtLabel = new Map();
  let switched;
  for (const line of lines) {
    const words = wordsOf(line);
    const label = /\/\*Label (\d+)\*\//.exec(line)?.[1];
    const [, reached] = /^ *\/\* *\d+ \*\/ +\/\/ Label (\d+):/.exec(line) ?? [];
    const [, name, permutation = "[]"] =
      /\/\/ Combiner Rule #\d+: ([^ ;]+)(?: @ (\[.*\]))?/.exec(line) ?? [];
    if (reached) {
      while (blocks.some(({ ends }) => ends.includes(reached))) blocks.pop();
      const checks = checksAtLabel.get(reached);
      if (checks) blocks.push({ ends: checks.ends, steps: [checks.step] });
    } else if (name) {
      const own = blocks.at(-1).steps;
      programs.push({
        name,
        permutation,
        own,
        shared: blocks.slice(0, -1).flatMap((b) => b.steps),
      });
    } else if (words[0] === "GIM_Try") {
      blocks.push({ ends: [label], steps: [] });
    } else if (words[0] === "GIM_SwitchOpcode") {
      switched = { ends: [label], check: `GIM_CheckOpcode, ${words[1]}` };
    } else if (words[0] === "GIM_SwitchType") {
      switched = { ends: [label], check: `GIM_RootCheckType, ${words[2]}` };
    } else if (label) {
      const [, value] = /\/\*([\w:]+)\*\/\/\*Label/.exec(line);
      switched.ends.push(label);
      checksAtLabel.set(label, { ends: switched.ends, step: `${switched.check}, ${value}` });
    } else if (words.length > 0 && words[0] !== "GIM_Reject") {
      blocks.at(-1).steps.push(stepOf(words, functions));
    }
  }
  return programs;
}

/**
 * For each combiner, the programs of its table. `shared` has the checks that a program passes
 * together with others, and `own` the rest of its steps.
 */
export function programsInTables(output) {
  const functions = functionsIn(output);
  const tables = output.matchAll(/MatchTable\d+\[\] = \{\n(.*?)\}; \/\/ Size/gs);
  return Array.from(tables, ([, table]) => flatten(table.split("\n"), functions));
}

/** A step of `tdlens combines --json`, in the same words. */
export function spellStep({ opcode, arguments: values, code }) {
  const callsCode = opcode === "GIM_CheckCxxInsnPredicate" || opcode === "GIR_DoneWithCustomAction";
  return [opcode, ...values.map(({ value }) => value), ...(callsCode ? [code] : [])].join(", ");
}

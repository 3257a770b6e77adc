// Inputs that would grow without bound. Each is the text of a file named `Runaway.td`.

export interface Runaway {
  readonly name: string;
  readonly text: string;
  /** The line that is blamed, and a part of the error. */
  readonly line: number;
  readonly error: string;
}

function nested(open: string, core: string, close: string, depth = 200_000): string {
  return open.repeat(depth) + core + close.repeat(depth);
}

function recursive(value: string): string {
  return `class C<int n> { int x = ${value}; }\ndef A : C<1>;`;
}

function lines(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
}

function loops(body: string, list = "0-9999"): string {
  return `foreach i = ${list} in foreach j = ${list} in foreach k = ${list} in ${body}`;
}

function doubled(first: string, operator: string): string {
  return `defvar v0 = ${first};\n${lines(64, (n) => `defvar v${n + 1} = ${operator}(v${n}, v${n});`)}`;
}

function folded(type: string, first: string, operator: string): string {
  return `def A { ${type} x = !foldl(${first}, !range(64), all, n, ${operator}(all, all)); }`;
}

const target = `include "llvm/Target/Target.td"
def R : Register<"r">; def GPR : RegisterClass<"T", [i32], 32, (add R)>;
def Info : InstrInfo; def T : Target { let InstructionSet = Info; }
def ONE : Instruction { let OutOperandList = (outs GPR:$d); let InOperandList = (ins GPR:$a); }
def f0 : PatFrags<(ops node:$a), [(ctpop node:$a), (ctlz node:$a)]>;
`;

function runaway(name: string, text: string, line: number, error: string): Runaway {
  return { name, text, line, error };
}

/** One of each kind. */
export const runaways: readonly Runaway[] = [
  runaway("nested dags", `def o; def A { dag x = ${nested("(o ", "", ")")}; }`, 1, "nests"),
  runaway("nested lists", `defvar x = ${nested("[", "1", "]")};`, 1, "nests"),
  runaway("a file that includes itself", 'include "Runaway.td"', 1, "include itself"),
  runaway("a class that instantiates itself", recursive("C<!add(n, 1)>.x"), 1, "without end"),
  runaway("a long !range", "defvar x = !range(0, 4000000000);", 1, "elements"),
  runaway("wide bits", "def A { bits<4000000000> x; }", 1, "wide"),
  runaway("nested loops", loops("def A#i#_#j#_#k;"), 1, "turns"),
  runaway("a doubled string", doubled('"x"', "!strconcat"), 26, "a string is longer"),
  runaway("a doubled list", doubled("[1]", "!listconcat"), 22, "elements"),
  runaway(
    "fragments in a pattern",
    `${target}def : Pat<${nested("(f0 ", "GPR:$a", ")", 64)}, (ONE $a)>;`,
    6,
    "alternatives",
  ),
];

/** Other ways to write them. */
export const runawayVariants: readonly Runaway[] = [
  runaway("nested list types", `def A { ${nested("list<", "int", ">")} x; }`, 1, "nests"),
  runaway("nested operators", `defvar x = ${nested("!not(", "1", ")")};`, 1, "nests"),
  runaway("nested blocks", nested("if 1 then {", "", "}"), 1, "nests"),
  runaway(
    "dags nested by a fold",
    "def o; defvar x = !foldl((o), !range(200000), all, n, (o all));",
    1,
    "nests",
  ),
  runaway("two includes of itself", 'include "Runaway.td"\n'.repeat(2), 1, "include itself"),
  runaway(
    "two instances of itself",
    recursive("!add(C<!mul(n, 2)>.x, C<!add(n, 1)>.x)"),
    1,
    "without end",
  ),
  runaway("a long loop", "foreach i = 0...4000000000 in def A#i;", 1, "elements"),
  runaway("a long !listsplat", "defvar x = !listsplat(0, 4000000000);", 1, "elements"),
  runaway("loops of assertions", loops('assert !ge(k, 0), "no";'), 1, "turns"),
  runaway("loops with an empty body", loops("{}"), 1, "turns"),
  runaway("loops with only a defvar", loops("{ defvar x = !add(i, j, k); }"), 1, "turns"),
  runaway("loops with a false condition", loops("if !lt(k, 0) then def A#i#_#j#_#k;"), 1, "turns"),
  runaway(
    "loops in a multiclass",
    `multiclass M { ${loops("def A#i#_#j#_#k;")} } defm X : M;`,
    1,
    "turns",
  ),
  runaway(
    "loops of a given length",
    `multiclass M<int n> { ${loops("def;", "!range(n)")} } defm X : M<10000>;`,
    1,
    "records",
  ),
  runaway(
    "loops of too many records",
    "foreach i = 0-1999 in foreach j = 0-1999 in def;",
    1,
    "records",
  ),
  runaway(
    "a string doubled by a fold",
    folded("string", '"x"', "!strconcat"),
    1,
    "a string is longer",
  ),
  runaway("a list doubled by a fold", folded("list<int>", "[1]", "!listconcat"), 1, "elements"),
  runaway(
    "many long ranges",
    "foreach i = 0-9999 in def A#i { list<int> x = !range(i, !add(i, 1000000)); }",
    1,
    "steps",
  ),
  runaway(
    "many patterns with many alternatives",
    `${target}foreach i = 0-9999 in def : Pat<(sub ${nested("(f0 ", "GPR:$a", ")", 12)}, i), (ONE $a)>;`,
    6,
    "all the work",
  ),
  runaway(
    "fragments in fragments",
    target + lines(8, (n) => `def f${n + 1} : PatFrag<(ops node:$a), (f${n} (f${n} node:$a))>;`),
    9,
    "alternatives",
  ),
];

const operators = ["add", "sub", "mul", "and", "or", "xor", "shl", "either"];

/** A target with `count` patterns of a few shapes, with fragments, variants and two modes. */
export function generatedTarget(count) {
  const lines = [
    'include "llvm/Target/Target.td"',
    "def ToyInstrInfo : InstrInfo;",
    "def Toy : Target { let InstructionSet = ToyInstrInfo; }",
    'def IsWide : Predicate<"isWide()">;',
    "def Wide : HwMode<[IsWide]>;",
    "def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;",
    'def R0 : Register<"r0">;',
    'def GPR : RegisterClass<"Toy", [Word], 32, (add R0)> { let Size = 32; }',
    "def either : PatFrags<(ops node:$a, node:$b), [(udiv node:$a, node:$b), (sdiv node:$a, node:$b)]>;",
    "multiclass Fused<SDPatternOperator outer, SDPatternOperator inner, int n> {",
    "  def _rr : Instruction {",
    '    let Namespace = "Toy";',
    "    let OutOperandList = (outs GPR:$d);",
    "    let InOperandList = (ins GPR:$a, GPR:$b);",
    "  }",
    "  def : Pat<(outer (inner GPR:$a, (Word n)), GPR:$b),",
    '            (!cast<Instruction>(NAME # "_rr") GPR:$a, GPR:$b)>;',
    "}",
  ];
  for (let n = 0; n < count; n++) {
    lines.push(`defm I${n} : Fused<${operators[n % 8]}, ${operators[(n >> 3) % 8]}, ${n}>;`);
  }
  return `${lines.join("\n")}\n`;
}

// The target that most tests of patterns build on.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }

foreach i = 0...3 in {
  def R#i : Register<"r"#i>;
  def X#i : Register<"x"#i>;
  def F#i : Register<"f"#i>;
  def V#i : Register<"v"#i>;
}
def FLAGS : Register<"flags">;
def low : SubRegIndex<32>;
def high : SubRegIndex<32, 32>;

def GPR : RegisterClass<"Toy", [i32], 32, (sequence "R%u", 0, 3)>;
def WIDE : RegisterClass<"Toy", [i64], 64, (sequence "X%u", 0, 3)>;
def FPR : RegisterClass<"Toy", [f32, f64], 64, (sequence "F%u", 0, 3)>;
def VEC : RegisterClass<"Toy", [v4i32, v2i64, v4f32, v2i32], 128, (sequence "V%u", 0, 3)>;
def CCR : RegisterClass<"Toy", [i32], 32, (add FLAGS)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def ONE : Inst<(outs GPR:$d), (ins GPR:$a)>;
def TWO : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b)>;
def THREE : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b, GPR:$c)>;
def WITH_IMM : Inst<(outs GPR:$d), (ins GPR:$a, i32imm:$b)>;
def ANY1 : Inst<(outs unknown:$d), (ins unknown:$a)>;
def ANY2 : Inst<(outs unknown:$d), (ins unknown:$a, unknown:$b)>;

// backend: -gen-dag-isel
// The corrected form of literal-cast-vs-operand.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def GPR : RegisterClass<"Toy", [i16], 16, (add R0, R1)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def SHRR : Inst<(outs GPR:$d),
                (ins GPR:$a, GPR:$n,
                     i8imm:$round)>;
def : Pat<(sra GPR:$a, GPR:$n),
          (SHRR GPR:$a, GPR:$n,
                (i8 2))>;

// backend: -gen-dag-isel
// The corrected form of type-prefixed-to-operator.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def GPR : RegisterClass<"Toy", [i32], 32, (add R0, R1)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def NAND : Inst<(outs GPR:$d), (ins GPR:$a, GPR:$b)>;
def : Pat<(not (i32 (and GPR:$a, GPR:$b))),
          (NAND GPR:$a, GPR:$b)>;

// backend: -gen-dag-isel
// The corrected form of literal-too-wide.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def GPR : RegisterClass<"Toy", [i8], 8, (add R0, R1)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def HINIB : Inst<(outs GPR:$d), (ins GPR:$a)>;
def : Pat<(and GPR:$a,
               0xF0),
          (HINIB GPR:$a)>;

// backend: -gen-dag-isel
// The corrected form of no-integer-register-type.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def FPR : RegisterClass<"Toy", [f32, i32], 32, (add R0, R1)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def FMUL : Inst<(outs FPR:$d), (ins FPR:$a, FPR:$b),
                [(set f32:$d, (fmul f32:$a, f32:$b))]>;

// backend: -gen-instr-info
// The corrected form of flags-not-inferred-from-two-instructions.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo {
  let guessInstructionProperties = 0;
}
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

def INC : Inst<(outs GPR:$d), (ins GPR:$a), [(set GPR:$d, (add GPR:$a, 1))]>;
let hasSideEffects = 0, mayLoad = 0, mayStore = 0 in
def INV : Inst<(outs GPR:$d), (ins GPR:$a)>;
def : Pat<(ineg GPR:$a), (INC (INV GPR:$a))>;
defm : RemapAllTargetPseudoPointerOperands<GPR>;

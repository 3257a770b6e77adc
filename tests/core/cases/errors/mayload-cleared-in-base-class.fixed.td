// backend: -gen-instr-info
// The corrected form of mayload-cleared-in-base-class.td.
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

class PureInst<dag o, dag i, list<dag> p> : Inst<o, i, p> {
  let mayStore = 0;
}
def FETCH : PureInst<(outs GPR:$d), (ins GPR:$p),
                     [(set GPR:$d, (load GPR:$p))]>;
defm : RemapAllTargetPseudoPointerOperands<GPR>;

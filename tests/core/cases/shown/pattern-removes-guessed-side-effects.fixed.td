// backend: -gen-instr-info
// The corrected form of pattern-removes-guessed-side-effects.td.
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

def toy_arm : SDNode<"ToyISD::ARM", SDTIntUnaryOp,
                     [SDNPHasChain, SDNPSideEffect]>;
def ARM_TIMER : Inst<(outs GPR:$d), (ins GPR:$a)>;
def : Pat<(toy_arm GPR:$a), (ARM_TIMER GPR:$a)>;
defm : RemapAllTargetPseudoPointerOperands<GPR>;

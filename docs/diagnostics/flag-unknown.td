// With guessing off, an instruction must state its flags, unless some pattern has it alone as its
// result.
// Mend: State `hasSideEffects`, `mayLoad` and `mayStore`.
// Edit: def NOP => let hasSideEffects = 0, mayLoad = 0, mayStore = 0 in def NOP
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo { let guessInstructionProperties = false; }
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def GPR : RegisterClass<"Toy", [i32], 32, (add R0)>;

def NOP : Instruction {
  let OutOperandList = (outs);
  let InOperandList = (ins);
}

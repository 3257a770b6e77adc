include "llvm/Target/Target.td"
def Info : InstrInfo { let guessInstructionProperties = false; }
def Toy : Target { let InstructionSet = Info; }
def R0 : Register<"r0">;
def GPR : RegisterClass<"Toy", [i32], 32, (add R0)>;
let OutOperandList = (outs GPR:$d), InOperandList = (ins GPR:$a), Namespace = "Toy" in {
  def SILENT : Instruction { let mayStore = 0; }
  // Its pattern might have decided, so only that is reported.
  def EXCUSED : Instruction { let Pattern = [(set GPR:$d, (sub GPR:$a))]; }
}

//> 7:7 «SILENT» flag-unknown: no pattern selects `SILENT` alone and the target allows no guessing, so it must set `mayLoad`, `hasSideEffects`
//>   2:57 «false» note: guessing is turned off here
//> 9:60 «sub» operand-count: `sub` takes 2 operands, given 1
//>   TargetSelectionDAG.td «SDTIntBinOp» note: the operands of `sub` are declared here

include "llvm/Target/Target.td"

def Strict : InstrInfo { let guessInstructionProperties = 0; }
def Toy : Target { let InstructionSet = Strict; }
def R0 : Register<"r0">;
def GPR : RegisterClass<"Toy", [i32], 32, (add R0)>;

let OutOperandList = (outs GPR:$d), InOperandList = (ins GPR:$a), mayLoad = 0, mayStore = 0 in {
  def SHOWN_UNSET : Instruction;
  def SHOWN_INFERRED : Instruction;
}
def : Pat<(abs GPR:$a), (SHOWN_INFERRED $a)>;

//> SHOWN_UNSET: GPR ← GPR
//>   output GPR:$d [i32]
//>   input GPR:$a [i32]
//>   mayLoad=0 stated [set by 8«mayLoad = 0»]
//>   mayStore=0 stated [set by 8«mayStore = 0»]
//>   hasSideEffects=1 unset It is unset, and no pattern selects this instruction alone. [guessing is off 3«0»]
//>     ! That is an error: the target allows no guessing.
//> SHOWN_INFERRED: GPR ← GPR
//>   output GPR:$d [i32]
//>   input GPR:$a [i32]
//>   mayLoad=0 stated [set by 8«mayLoad = 0»]
//>   mayStore=0 stated [set by 8«mayStore = 0»]
//>   hasSideEffects=0 inferred In its pattern, `abs` lacks `SDNPSideEffect`.
//>   inferred from (abs GPR:$a)
//>     abs {} [in the pattern 12«abs»] [properties «[]»]
//>   root of (abs GPR:$a) → (SHOWN_INFERRED $a)

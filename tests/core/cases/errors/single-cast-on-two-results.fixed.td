// backend: -gen-dag-isel
// The corrected form of single-cast-on-two-results.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def GPR : RegisterClass<"Toy", [i32, i16], 32, (add R0, R1)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

let TargetPrefix = "toy" in
def int_toy_split : Intrinsic<[llvm_anyint_ty, llvm_anyint_ty],
                              [llvm_i32_ty], [IntrNoMem]>;
def SPLIT : Inst<(outs GPR:$lo, GPR:$hi), (ins GPR:$a)>;
def : Pat<([i16, i16] (int_toy_split i32:$a)),
          (SPLIT $a)>;

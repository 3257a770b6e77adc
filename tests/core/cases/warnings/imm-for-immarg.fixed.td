// backend: -gen-dag-isel
// The corrected form of imm-for-immarg.td.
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

let TargetPrefix = "toy" in
def int_toy_port : Intrinsic<[llvm_i32_ty], [llvm_i32_ty],
                             [IntrNoMem, ImmArg<ArgIndex<0>>]>;
def PORT : Inst<(outs GPR:$d), (ins i32imm:$n)>;
def : Pat<(int_toy_port timm:$n),
          (PORT $n)>;

// backend: -gen-dag-isel
// The corrected form of inner-result-type-is-arbitrary.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def GPR : RegisterClass<"Toy", [i32], 32, (add R0)>;
def HPR : RegisterClass<"Toy", [f16, bf16], 16, (add R1)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def HNEG : Inst<(outs HPR:$d), (ins HPR:$a)>;
def HADD : Inst<(outs HPR:$d), (ins HPR:$a, HPR:$b)>;
def : Pat<(fsub f16:$a, f16:$b),
          (HADD $a, (f16 (HNEG $b)))>;

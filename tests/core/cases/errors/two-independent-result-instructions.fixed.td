// backend: -gen-dag-isel
// The corrected form of two-independent-result-instructions.td.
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

def PUT : Inst<(outs), (ins GPR:$v, GPR:$p)>;
def SYNC : Inst<(outs), (ins)>;
let isPseudo = 1 in
def PUT_SYNC : Inst<(outs), (ins GPR:$v, GPR:$p)>;
def : Pattern<(atomic_store_32 GPR:$v, GPR:$p),
              [(PUT_SYNC GPR:$v, GPR:$p)]>;

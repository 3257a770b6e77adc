// backend: -gen-dag-isel
// The corrected form of new-class-makes-imm-ambiguous.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def GPR : RegisterClass<"Toy", [i32], 32, (add R0)>;
def VEC : RegisterClass<"Toy", [v4i16], 64, (add R1)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def toy_round : SDNode<"ToyISD::ROUND",
                       SDTypeProfile<1, 2, [SDTCisSameAs<0, 1>, SDTCisInt<2>]>>;
def upward : PatLeaf<(imm), [{ return N->isOne(); }]>;
def RNDUP : Inst<(outs GPR:$d), (ins GPR:$a)>;
def : Pat<(toy_round GPR:$a,
                     (i32 upward)),
          (RNDUP GPR:$a)>;

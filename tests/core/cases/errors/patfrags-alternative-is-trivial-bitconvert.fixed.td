// backend: -gen-dag-isel
// The corrected form of patfrags-alternative-is-trivial-bitconvert.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def GPR : RegisterClass<"Toy", [i32], 32, (add R0)>;
def VEC : RegisterClass<"Toy", [v2i32, v4i16], 64, (add R1)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def sign_bits : PatFrags<(ops),
                         [(build_vector)],
                         [{ return isSignMask(N); }]>;
def VFLIP : Inst<(outs VEC:$d), (ins VEC:$v)>;
def : Pat<(xor v2i32:$v, (v2i32 sign_bits)),
          (VFLIP $v)>;

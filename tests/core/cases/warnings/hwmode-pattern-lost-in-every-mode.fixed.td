// backend: -gen-dag-isel
// The corrected form of hwmode-pattern-lost-in-every-mode.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;

def IsWide : Predicate<"ST->isWide()">;
def Wide : HwMode<[IsWide]>;
def WordVT : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def WordInfo : RegInfoByHwMode<[DefaultMode, Wide],
                               [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>]>;
def GPR : RegisterClass<"Toy", [WordVT], 32, (add R0, R1)> {
  let RegInfos = WordInfo;
}

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def toy_send : SDNode<"ToyISD::SEND", SDTypeProfile<0, 2, []>, [SDNPHasChain]>;
def SEND : Inst<(outs), (ins GPR:$port, GPR:$word)>;
def : Pat<(toy_send (WordVT GPR:$port),
                    (WordVT GPR:$word)),
          (SEND GPR:$port, GPR:$word)>;

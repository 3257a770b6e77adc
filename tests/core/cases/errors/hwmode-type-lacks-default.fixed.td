// backend: -gen-dag-isel
// The corrected form of hwmode-type-lacks-default.td.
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
def RealVT : ValueTypeByHwMode<[DefaultMode, Wide], [f32, f64]>;
def GPR : RegisterClass<"Toy", [WordVT, RealVT], 32, (add R0, R1)> {
  let RegInfos = WordInfo;
}
def AnyReg : RegClassByHwMode<[DefaultMode, Wide], [GPR, GPR]>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}

def FLIP : Inst<(outs AnyReg:$d), (ins AnyReg:$a)>;
def : Pat<(WordVT (bswap AnyReg:$a)), (FLIP AnyReg:$a)>;

// backend: -gen-register-info
// The corrected form of hwmode-class-without-reginfos.td.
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

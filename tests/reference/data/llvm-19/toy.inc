// A small target, as it would be written for LLVM 19.
include "llvm/Target/Target.td"

def IsWide : Predicate<"isWide()">;
def Wide : HwMode<"+wide", [IsWide]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;

def R0 : Register<"r0">;
def V0 : Register<"v0">;
def FLAGS : Register<"flags">;
def GPR : RegisterClass<"Toy", [Word], 32, (add R0)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Wide], [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>]>;
}
def VR : RegisterClass<"Toy", [v4f32, v4i32, v8i16], 128, (add V0)>;
def CCR : RegisterClass<"Toy", [i32], 32, (add FLAGS)>;

class Inst<dag o, dag i, list<dag> p = []> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = o;
  let InOperandList = i;
  let Pattern = p;
}
def ONE : Inst<(outs GPR:$d), (ins GPR:$a)>;
def VONE : Inst<(outs VR:$d), (ins VR:$a)>;

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }

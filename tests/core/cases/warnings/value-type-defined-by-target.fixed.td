// backend: -gen-register-info
// The corrected form of value-type-defined-by-target.td.
include "llvm/Target/Target.td"

def ToyInstrInfo : InstrInfo;
def Toy : Target { let InstructionSet = ToyInstrInfo; }
def R0 : Register<"r0">;
def R1 : Register<"r1">;
def ACC : RegisterClass<"Toy", [i64], 64, (add R0, R1)>;
def R2 : Register<"r2">;
def GPR : RegisterClass<"Toy", [i32], 32, (add R2)>;

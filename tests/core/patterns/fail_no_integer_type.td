include "llvm/Target/Target.td"
def Toy : Target { let InstructionSet = InstrInfo<>; }
def F0 : Register<"f0">;
def FPR : RegisterClass<"Toy", [f32], 32, (add F0)>;

//> 4:32 «[f32]» type-conflict: no register class has an integer type, but some fragments need one
//>   TargetSelectionDAG.td «xor_like» note: it arises in `xor_like`
